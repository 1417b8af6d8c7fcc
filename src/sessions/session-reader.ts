import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { KeyedQueue } from "../concurrency/keyed-queue";
import type { Scheduler } from "../concurrency/scheduler";
import { isOutage, isRefusal } from "../refusal";
import { notFound, type Session } from "./session";
import type { ListPlace, SessionFilter, SessionRecord, SessionStore } from "./session-store";
import { foldStoredLog } from "./stored-log";
import type { Timeline } from "./timeline";

const CACHE_BYTES = 64 * 1024 * 1024;
const LOADS_AT_ONCE = 8;
const REST_PER_LOAD = 4;
const LONGEST_REST_MS = 1_000;
const SESSION_ID = /^[0-9a-f-]{36}$/;

/** Reads sessions. A record always comes from the store; a log never changes, so what is folded of it is kept. */
export class SessionReader {
  private readonly cache = new LRUCache<string, Session>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ timeline }) => timeline.bytes,
  });
  private readonly loads = new KeyedQueue<number>(isOutage);
  private catchUpLane = Promise.resolve();

  constructor(
    private readonly store: SessionStore,
    private readonly scheduler: Scheduler,
    private readonly logger: Logger,
  ) {}

  get cacheUse(): { sessions: number; bytes: number } {
    return { sessions: this.cache.size, bytes: this.cache.calculatedSize };
  }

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

  /** Gives a timeline that reaches at least to the record's version. */
  async timelineOf(record: SessionRecord): Promise<Timeline> {
    // Loads are queued, so that many readers of one session share the first one's work, and few logs are in flight.
    return this.cached(record) ?? this.loads.run(record.key % LOADS_AT_ONCE, () => this.catchUp(record));
  }

  /**
   * Gives the same to a subscriber who is far behind. Where their logs overflow the cache, such subscribers would each
   * load one for a few events and push out the others'. So they load in turn, with a rest in which to use what is there.
   */
  async timelineToCatchUp(record: SessionRecord): Promise<Timeline> {
    const cached = this.cached(record);
    if (cached) return cached;
    const timeline = this.catchUpLane.then(() => this.timelineOf(record));
    this.catchUpLane = this.catchUpLane.then(async () => {
      const began = performance.now();
      await Promise.allSettled([timeline]);
      const rest = REST_PER_LOAD * (performance.now() - began);
      if (rest >= 1) await sleep(Math.min(rest, LONGEST_REST_MS));
    });
    return timeline;
  }

  /** Gives the session as this server last saw it. Another server may have changed or deleted it since. */
  lastSeen(id: string): Session | undefined {
    return this.cache.get(id);
  }

  remember(session: Session): void {
    this.cache.set(session.record.id, session);
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  private cached({ id, version }: SessionRecord): Timeline | undefined {
    const timeline = this.lastSeen(id)?.timeline;
    return timeline && timeline.version >= version ? timeline : undefined;
  }

  private async catchUp(record: SessionRecord): Promise<Timeline> {
    const known = this.lastSeen(record.id)?.timeline;
    const afterVersion = known?.version ?? 0;
    if (known && afterVersion >= record.version) return known;

    const events = await this.store.readLog(record, afterVersion);
    // A log that stops short is damaged only if its session is still there.
    if (afterVersion + events.length < record.version) await this.require(record.id);
    await this.scheduler.takeTurn();
    try {
      const timeline = foldStoredLog(record, afterVersion, events, known);
      this.remember({ record, timeline });
      return timeline;
    } catch (error) {
      if (isRefusal(error, "DATA_DAMAGED")) this.logger.error(error.details, error.message);
      throw error;
    }
  }
}
