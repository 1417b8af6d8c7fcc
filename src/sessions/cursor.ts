import { setTimeout as sleep } from "node:timers/promises";
import type { Scheduler } from "../concurrency/scheduler";
import { isRefusal } from "../refusal";
import type { Feed, Watcher } from "./feed";
import { notFound, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";

const RETRY_MS = 500;

/** A cursor that is behind gives up to this many events in one turn, so that they share a packet. */
const EVENTS_PER_TURN = 16;

/**
 * A subscription: a place in the log, which moves only when its reader asks for more.
 * It is no async generator, because an idle one would not notice `return`.
 */
export class Cursor implements AsyncIterableIterator<SessionChange, undefined>, Watcher {
  wake = (): void => {};
  private closed = false;
  private hasTurn = false;

  constructor(
    private readonly feed: Feed,
    private readonly reader: SessionReader,
    private readonly scheduler: Scheduler,
    private version: number,
  ) {
    feed.join(this);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<SessionChange, undefined>> {
    while (!this.closed) {
      try {
        if (this.feed.ended) throw notFound(this.feed.record.id);
        if (this.version < this.feed.record.version) return { value: await this.advance() };
        this.hasTurn = false;
        await new Promise<void>((resolve) => (this.wake = resolve));
      } catch (error) {
        if (!isRefusal(error, "UNAVAILABLE")) {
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
    this.wake();
    return Promise.resolve({ done: true, value: undefined });
  }

  private async advance(): Promise<SessionChange> {
    const { record } = this.feed;
    const timeline = await this.reader.timelineOf(record);
    if (!this.hasTurn || this.version % EVENTS_PER_TURN === 0 || this.scheduler.sliceIsOver())
      await this.scheduler.takeTurn(this);
    this.hasTurn = true;
    return { record, timeline, version: ++this.version };
  }
}
