import { createHash } from "node:crypto";
import type { ExecutionResult } from "graphql";
import { LRUCache } from "lru-cache";
import type { Caller } from "../../players/caller";
import type { SessionChange } from "../../sessions/session";
import type { OperationRequest } from "../graphql/gate";

const CACHE_COST = 500_000;
/** Keeps the cache to a few thousand results, however small they are. */
const LEAST_COST = 100;

export interface Rendered {
  readonly result: ExecutionResult;
  readonly cost: number;
}

/** Lets subscribers who asked the same thing share one execution for each event. */
export class SharedResults {
  private readonly results = new LRUCache<string, Promise<Rendered>>({ maxSize: CACHE_COST + LEAST_COST });

  /** Gives the function by which one subscriber gets its results. */
  forSubscriber(
    { query, operationName, variables }: OperationRequest,
    caller: Caller,
    execute: (change: SessionChange) => Promise<Rendered>,
  ): (change: SessionChange) => Promise<ExecutionResult> {
    const request = createHash("sha256")
      .update(JSON.stringify([query, operationName, variables]))
      .digest("base64");
    return async (change) => {
      const { record, version } = change;
      // All that a result depends on. Of the caller, only `editable` shows.
      const key = `${request} ${record.key} ${version} ${record.version} ${record.updatedAt} ${caller.mayChange(record)} ${record.title?.length}${record.title}`;
      return (await (this.results.get(key) ?? this.render(key, execute(change)))).result;
    };
  }

  private async render(key: string, rendering: Promise<Rendered>): Promise<Rendered> {
    this.results.set(key, rendering, { size: LEAST_COST });
    const rendered = await rendering;
    // An error may be a passing one, such as a full queue of plans.
    this.results.delete(key);
    if (!rendered.result.errors) this.results.set(key, rendering, { size: LEAST_COST + Math.floor(rendered.cost) });
    return rendered;
  }
}
