import { createHash } from "node:crypto";
import type { ExecutionResult } from "graphql";
import type { Caller } from "../../players/caller";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { OperationRequest } from "../graphql/gate";

export type Render = (change: SessionChange) => ExecutionResult | Promise<ExecutionResult>;

interface Shared {
  readonly version: number;
  readonly result: ReturnType<Render>;
}

/** The last result for each request. It goes with the record, which a feed replaces at every change and poll. */
const latest = new WeakMap<SessionRecord, Map<string, Shared>>();

/** Lets subscribers who asked the same thing, and have got equally far, share one execution. */
export function sharingResults(
  { query, operationName, variables }: OperationRequest,
  caller: Caller,
  render: Render,
): Render {
  let key: string | undefined;
  return (change) => {
    const { record, version } = change;
    // Of the caller, a result shows only `editable`, which never changes for a session.
    key ??= createHash("sha256")
      .update(JSON.stringify([query, operationName, variables, caller.mayChange(record)]))
      .digest("base64");
    let results = latest.get(record);
    if (!results) latest.set(record, (results = new Map<string, Shared>()));
    let shared = results.get(key);
    if (shared?.version !== version) results.set(key, (shared = { version, result: render(change) }));
    return shared.result;
  };
}
