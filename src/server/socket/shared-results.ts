import { createHash } from "node:crypto";
import type { ExecutionResult } from "graphql";
import type { Context } from "../../api/context";
import { Budget } from "../../api/cost/budget";
import { limits } from "../../limits";
import type { SessionChange } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { OperationRequest } from "../graphql/gate";

/** What keeping a result costs beyond its values. */
const OVERHEAD = 100;

export type Render = (change: SessionChange) => Promise<ExecutionResult>;

type Execute = (change: SessionChange, context: Context) => ExecutionResult | Promise<ExecutionResult>;

/** Lets subscribers who asked the same thing share one execution for each event. */
export class SharedResults {
  /** By record, request and version. Results go with their record, which a feed replaces at every change and poll. */
  private kept = new WeakMap<SessionRecord, Map<string, Map<number, Promise<ExecutionResult>>>>();
  private keptCost = 0;

  rendererFor({ query, operationName, variables }: OperationRequest, context: Context, execute: Execute): Render {
    let request: string | undefined;
    return (change) => {
      const { record, version } = change;
      // Of the caller, a result shows only `editable`, which never changes for a session.
      request ??= createHash("sha256")
        .update(JSON.stringify([query, operationName, variables, context.caller.mayChange(record)]))
        .digest("base64");
      return (
        this.kept.get(record)?.get(request)?.get(version) ??
        this.keep(change, request, this.run(execute, change, context))
      );
    };
  }

  private async run(execute: Execute, change: SessionChange, context: Context): Promise<ExecutionResult> {
    const budget = new Budget(context.budget.spent);
    const result = await execute(change, { ...context, budget });
    this.keptCost += OVERHEAD + budget.spent;
    return result;
  }

  private keep(
    { record, version }: SessionChange,
    request: string,
    result: Promise<ExecutionResult>,
  ): Promise<ExecutionResult> {
    if (this.keptCost > limits.cost) {
      this.kept = new WeakMap();
      this.keptCost = 0;
    }
    const byRequest = this.kept.get(record) ?? new Map<string, Map<number, Promise<ExecutionResult>>>();
    const byVersion = byRequest.get(request) ?? new Map<number, Promise<ExecutionResult>>();
    this.kept.set(record, byRequest.set(request, byVersion.set(version, result)));
    return result;
  }
}
