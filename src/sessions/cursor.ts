import { setTimeout as sleep } from "node:timers/promises";
import type { Requester } from "../concurrency/requester";
import type { Scheduler } from "../concurrency/scheduler";
import { isRefusal } from "../refusal";
import { type Feed, isRenamed, type Watcher } from "./feed";
import { notFound, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { SessionRecord } from "./session-store";

const RETRY_MS = 500;

/** A cursor that is behind gives up to this many events in one turn, so that they share a packet. */
const EVENTS_PER_TURN = 16;
/** A cursor this far behind will need its log many times over. */
const FAR_BEHIND = 100;

/** A cursor gives each event after a version, or the session as it is whenever that differs from what it last gave. */
export type Following = { readonly afterVersion: number } | "latest";

/**
 * A subscription: a position in the log, which moves only when its reader asks for more.
 * It is no async generator, because an idle one would not notice `return`.
 */
export class Cursor implements AsyncIterableIterator<SessionChange, undefined>, Watcher {
  wake = (): void => {};
  private closed = false;
  private hasTurn = false;
  private version: number;
  private given?: SessionRecord;

  constructor(
    private readonly feed: Feed,
    private readonly reader: SessionReader,
    private readonly scheduler: Scheduler,
    private readonly requester: Requester,
    private readonly following: Following,
  ) {
    this.version = following === "latest" ? 0 : following.afterVersion;
    feed.join(this);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async next(): Promise<IteratorResult<SessionChange, undefined>> {
    while (!this.closed) {
      try {
        if (this.feed.ended) throw notFound(this.feed.record.id);
        if (this.hasNews()) return { value: await this.advance() };
        this.hasTurn = false;
        await new Promise<void>((resolve) => (this.wake = resolve));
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

  /** Takes back the change that was last given, for a reader who could not send it. */
  repeat(): void {
    this.version--;
  }

  return(): Promise<IteratorReturnResult<undefined>> {
    this.closed = true;
    this.feed.leave(this);
    this.wake();
    return Promise.resolve({ done: true, value: undefined });
  }

  private hasNews(): boolean {
    const { record } = this.feed;
    return this.version < record.version || (this.following === "latest" && isRenamed(this.given!, record));
  }

  /** The turn comes before the log, so that a cursor holds no log while it waits. */
  private async advance(): Promise<SessionChange> {
    const { reader, scheduler, requester } = this;
    const keepsTurn = this.hasTurn && this.version % EVENTS_PER_TURN !== 0;
    await (keepsTurn ? scheduler.yieldIfDue(requester) : scheduler.takeTurn(requester));
    this.hasTurn = true;

    const { record } = this.feed;
    const version = this.following === "latest" ? record.version : this.version + 1;
    const isFarBehind = record.version - version > FAR_BEHIND;
    const timeline = await (isFarBehind
      ? reader.timelineToCatchUp(requester, record)
      : reader.timelineOf(requester, record));
    this.version = version;
    this.given = record;
    return { record, timeline, version };
  }
}
