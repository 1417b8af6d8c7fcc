import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Requester } from "../concurrency/requester";
import { Semaphore } from "../concurrency/semaphore";
import type { Scheduler } from "../concurrency/scheduler";
import { isRefusal, Refusal } from "../refusal";
import { checksumAfter } from "./checksum";
import { isSameLog, notFound, type Session } from "./session";
import type { SessionRecord, SessionStore } from "./session-store";
import { foldStoredLog } from "./stored-log";
import type { Timeline } from "./timeline";

/** This holds a class of 300 who have each made a move a second for an hour. */
const CACHE_BYTES = 144 * 1024 * 1024;
const LOADS_AT_ONCE = 8;
const REST_PER_LOAD = 4;
const LONGEST_REST_MS = 1_000;
const SESSION_ID = /^[0-9a-f-]{36}$/;

/** Reads sessions. A record always comes from the store, and a cached log is used only where it matches the record. */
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

  async findJoined(joinedId: string, owner: string): Promise<SessionRecord | undefined> {
    return SESSION_ID.test(joinedId) ? this.store.findJoined(joinedId, owner) : undefined;
  }

  /** Gives a timeline that reaches at least to the record's version. */
  async timelineOf(requester: Requester, record: SessionRecord): Promise<Timeline> {
    return this.cached(record) ?? this.loads.run(requester, () => this.readLog(requester, record));
  }

  /**
   * Gives the same to a subscriber who is far behind. Where their logs overflow the cache, such subscribers would each
   * load one for a few events and evict the others'. So a player's load one at a time, with a rest between loads.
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

  /** Gives the record's timeline if that takes no read. */
  cached(record: SessionRecord): Timeline | undefined {
    const known = this.lastSeen(record.id);
    if (!known) return undefined;
    const matches = isSameLog(known.record, record) || known.timeline.checksumAt(record.version) === record.checksum;
    return matches ? known.timeline : undefined;
  }

  private async readLog(requester: Requester, record: SessionRecord): Promise<Timeline> {
    // Another reader may have loaded it while this one waited.
    const loaded = this.cached(record);
    if (loaded) return loaded;
    const timeline = (await this.readNewEvents(requester, record)) ?? (await this.readWholeLog(requester, record));
    this.remember({ record, timeline });
    return timeline;
  }

  /** Gives undefined unless the stored log goes on from the cached one. */
  private async readNewEvents(requester: Requester, record: SessionRecord): Promise<Timeline | undefined> {
    const known = this.lastSeen(record.id)?.timeline;
    if (!known || known.version >= record.version) return undefined;
    const { version } = known;
    const events = await this.store.readLog(record, version);
    await this.scheduler.takeTurn(requester);
    const goesOn = events.length > 0 && checksumAfter(known.checksumAt(version), events) === record.checksum;
    return goesOn ? known.extend(version, events) : undefined;
  }

  private async readWholeLog(requester: Requester, record: SessionRecord): Promise<Timeline> {
    const events = await this.store.readLog(record, 0);
    // A log that stops short is damaged only if its session is still there, and still that long.
    if (events.length < record.version && (await this.require(record.id)).version < record.version) {
      throw new Refusal("UNAVAILABLE", "The database has just gone back to an earlier state. Try again.");
    }
    await this.scheduler.takeTurn(requester);
    try {
      return this.cached(record) ?? foldStoredLog(record, events);
    } catch (error) {
      if (isRefusal(error, "DATA_DAMAGED")) this.logger.error(error.details, error.message);
      throw error;
    }
  }
}
