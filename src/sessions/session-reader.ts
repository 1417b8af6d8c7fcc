import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Requester } from "../concurrency/requester";
import { Semaphore } from "../concurrency/semaphore";
import type { Scheduler } from "../concurrency/scheduler";
import { isRefusal } from "../refusal";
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
  private readonly loads = new Semaphore(LOADS_AT_ONCE);
  private readonly catchUps = new Semaphore(2);
  private restEnds = 0;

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

  async load(requester: Requester, id: string): Promise<Session> {
    const record = await this.require(id);
    return { record, timeline: await this.timelineOf(requester, record) };
  }

  list(filter: SessionFilter, count: number, after?: ListPlace): Promise<SessionRecord[]> {
    return this.store.list(filter, count, after);
  }

  count(filter: SessionFilter): Promise<number> {
    return this.store.count(filter);
  }

  /** Gives a timeline that reaches at least to the record's version. */
  async timelineOf(requester: Requester, record: SessionRecord): Promise<Timeline> {
    return this.cached(record) ?? this.loads.run(requester, () => this.readLog(requester, record));
  }

  /**
   * Gives the same to a subscriber who is far behind. Where their logs overflow the cache, such subscribers would each
   * load one for a few events and push out the others'. So a player's load one at a time, with a rest between loads.
   */
  async timelineToCatchUp(requester: Requester, record: SessionRecord): Promise<Timeline> {
    const loadAfterRest = async (): Promise<Timeline> => {
      const rest = this.restEnds - performance.now();
      if (rest >= 1 && !this.cached(record)) await sleep(rest);
      const began = performance.now();
      const timeline = await this.timelineOf(requester, record);
      const now = performance.now();
      this.restEnds = Math.max(this.restEnds, now + Math.min(REST_PER_LOAD * (now - began), LONGEST_REST_MS));
      return timeline;
    };
    return this.cached(record) ?? this.catchUps.run(requester, loadAfterRest);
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

  private async readLog(requester: Requester, record: SessionRecord): Promise<Timeline> {
    const known = this.lastSeen(record.id)?.timeline;
    const afterVersion = known?.version ?? 0;
    if (known && afterVersion >= record.version) return known;

    const events = await this.store.readLog(record, afterVersion);
    // A log that stops short is damaged only if its session is still there.
    if (afterVersion + events.length < record.version) await this.require(record.id);
    await this.scheduler.takeTurn(requester);
    try {
      // Another reader may have folded it meanwhile.
      const timeline = this.cached(record) ?? foldStoredLog(record, afterVersion, events, known);
      this.remember({ record, timeline });
      return timeline;
    } catch (error) {
      if (isRefusal(error, "DATA_DAMAGED")) this.logger.error(error.details, error.message);
      throw error;
    }
  }
}
