import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "../refusal";
import type { Feed, Watcher } from "./feed";
import { notFound } from "./session";

const RETRY_MS = 500;

/**
 * A subscription: a position in stored data, which moves only when its reader asks for more. Its feed only wakes it.
 * It is no async generator, because an idle one would not notice `return`.
 */
export abstract class Cursor<Value, State = unknown> implements AsyncIterableIterator<Value, undefined>, Watcher {
  private closed = false;
  private endWait = (): void => {};

  constructor(protected readonly feed: Feed<State>) {
    feed.join(this);
  }

  /** Takes back the value that was last given, for a reader who could not send it. */
  abstract repeat(): void;

  protected abstract mayHaveNews(): boolean;

  /** Gives undefined when there was no news after all. */
  protected abstract advance(): Promise<Value | undefined>;

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<Value, undefined>> {
    while (!this.closed) {
      try {
        if (this.feed.ended) throw notFound(this.feed.id);
        const value = await (this.mayHaveNews() ? this.advance() : this.waitToWake());
        if (value) return { value };
      } catch (error) {
        if (this.closed) break;
        if (!isRefusal(error, "UNAVAILABLE") && !isRefusal(error, "RATE_LIMITED")) {
          await this.return();
          throw error;
        }
        await sleep(RETRY_MS);
      }
    }
    return { done: true, value: undefined };
  }

  return(): Promise<IteratorReturnResult<undefined>> {
    this.closed = true;
    this.feed.leave(this);
    this.endWait();
    return Promise.resolve({ done: true, value: undefined });
  }

  wake(): void {
    this.endWait();
  }

  protected waitToWake(): Promise<undefined> {
    return new Promise((resolve) => (this.endWait = () => resolve(undefined)));
  }
}
