import type { ExecutionResult } from "graphql";
import type { SessionChange } from "../../sessions/session";
import type { Render } from "./shared-results";

export type Changes = AsyncIterator<SessionChange, undefined>;

/**
 * A subscription's messages. A failure to start is thrown by the first `next`, so that graphql-ws
 * sends every failure, early or late, as an error message. `return` never throws, nor waits for an event.
 */
export class ResultStream implements AsyncIterableIterator<ExecutionResult, undefined> {
  private changes?: Promise<Changes>;

  constructor(
    private readonly open: () => Promise<Changes>,
    private readonly render: Render,
    private readonly onEnd: () => void,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<ExecutionResult, undefined>> {
    try {
      const step = await (await (this.changes ??= this.open())).next();
      return step.done ? step : { value: await this.render(step.value) };
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  async return(): Promise<IteratorReturnResult<undefined>> {
    this.onEnd();
    await this.changes?.then((changes) => changes.return?.()).catch(() => {});
    return { done: true, value: undefined };
  }
}
