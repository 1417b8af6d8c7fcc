import { LRUCache } from "lru-cache";
import { KeyedQueue } from "../concurrency/keyed-queue";
import type { Scheduler } from "../concurrency/scheduler";
import { notFound, type Session } from "./session";
import type { ListPlace, SessionFilter, SessionRecord, SessionStore } from "./session-store";
import { Timeline } from "./timeline";

const CACHE_BYTES = 64 * 1024 * 1024;
const LOADS_AT_ONCE = 8;
const SESSION_ID = /^[0-9a-f-]{36}$/;

/** Reads sessions. A record always comes from the store; a log never changes, so what is folded of it is kept. */
export class SessionReader {
  private readonly cache = new LRUCache<string, Session>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ timeline }) => timeline.bytes,
  });
  private readonly loads = new KeyedQueue<number>();

  constructor(
    private readonly store: SessionStore,
    private readonly scheduler: Scheduler,
  ) {}

  async find(id: string): Promise<SessionRecord | undefined> {
    const record = SESSION_ID.test(id) ? await this.store.find(id) : undefined;
    if (!record) this.forget(id);
    return record;
  }

  async require(id: string): Promise<SessionRecord> {
    const record = await this.find(id);
    if (!record) throw notFound(id);
    return record;
  }

  async load(id: string): Promise<Session> {
    const record = await this.require(id);
    return { record, timeline: await this.timelineOf(record) };
  }

  list(filter: SessionFilter, count: number, after?: ListPlace): Promise<SessionRecord[]> {
    return this.store.list(filter, count, after);
  }

  count(filter: SessionFilter): Promise<number> {
    return this.store.count(filter);
  }

  /** A timeline that reaches at least to the record's version. */
  async timelineOf(record: SessionRecord): Promise<Timeline> {
    const timeline = this.lastSeen(record.id)?.timeline;
    if (timeline && timeline.version >= record.version) return timeline;
    // Queued, so that many readers of one session share the first one's work, and few logs are in flight at once.
    return this.loads.run(record.key % LOADS_AT_ONCE, () => this.catchUp(record));
  }

  /** The session as this server last saw it. Another server may have changed or deleted it since. */
  lastSeen(id: string): Session | undefined {
    return this.cache.get(id);
  }

  remember(session: Session): void {
    this.cache.set(session.record.id, session);
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  private async catchUp(record: SessionRecord): Promise<Timeline> {
    const known = this.lastSeen(record.id)?.timeline;
    const afterVersion = known?.version ?? 0;
    if (known && afterVersion >= record.version) return known;

    const events = await this.store.readLog(record, afterVersion);
    if (events.length === 0) throw notFound(record.id);
    await this.scheduler.takeTurn();
    known?.extend(afterVersion, events);
    const timeline = known ?? Timeline.fromLog(events);
    this.remember({ record, timeline });
    return timeline;
  }
}
