import type { Requester } from "../concurrency/requester";
import { Coalescer } from "../concurrency/coalescer";
import type { Scheduler } from "../concurrency/scheduler";
import { Cursor, type Following } from "./cursor";
import { Feed } from "./feed";
import { checkReached } from "./session";
import type { SessionReader } from "./session-reader";
import type { SessionRecord, SessionStore } from "./session-store";

const POLL_MS = 1_000;
const KEYS_PER_READ = 500;

/** Keeps the feed of every watched session current: at once where it hears of a change, and by a slow poll behind. */
export class Feeds {
  private readonly watched = new Map<number, Feed>();
  private readonly inDoubt = new Coalescer<number>(KEYS_PER_READ, (keys) => this.refresh(keys));
  private readonly poll = setInterval(() => this.inDoubt.add(this.watched.keys()), POLL_MS);

  constructor(
    private readonly store: SessionStore,
    private readonly reader: SessionReader,
    private readonly scheduler: Scheduler,
  ) {
    store.onChangeElsewhere((keys) => this.inDoubt.add(keys.filter((key) => this.watched.has(key))));
  }

  /** Follows every event. Without `afterVersion` it starts with the latest one. */
  async watchEvents(requester: Requester, id: string, afterVersion?: number): Promise<Cursor> {
    const record = await this.reader.require(id);
    if (afterVersion !== undefined) checkReached(record, afterVersion, "afterVersion", 0);
    return this.watch(requester, record, { afterVersion: afterVersion ?? record.version - 1 });
  }

  /** Follows the session as it is, through renames too. Changes that come quickly are given as one. */
  async watchLatest(requester: Requester, id: string): Promise<Cursor> {
    return this.watch(requester, await this.reader.require(id), "latest");
  }

  announce(record: SessionRecord): void {
    this.watched.get(record.key)?.advance(record);
  }

  announceRemoval(key: number): void {
    this.watched.get(key)?.end();
  }

  close(): void {
    clearInterval(this.poll);
  }

  private watch(requester: Requester, record: SessionRecord, following: Following): Cursor {
    const feed = this.watched.get(record.key) ?? new Feed(record, () => this.watched.delete(record.key));
    this.watched.set(record.key, feed);
    feed.advance(record);
    // A change may have been announced while the record was being read.
    this.inDoubt.add([record.key]);
    return new Cursor(feed, this.reader, this.scheduler, requester, following);
  }

  private async refresh(keys: readonly number[]): Promise<void> {
    // The store logs a failure, and the next poll asks again.
    const records = await this.store.findByKeys(keys).catch(() => undefined);
    if (!records) return;

    const gone = new Set(keys);
    for (const record of records) {
      gone.delete(record.key);
      this.announce(record);
    }
    for (const key of gone) this.announceRemoval(key);
  }
}
