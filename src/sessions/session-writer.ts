import { randomUUID } from "node:crypto";
import { KeyedQueue } from "../concurrency/keyed-queue";
import type { Scheduler } from "../concurrency/scheduler";
import { checkLimit, limits } from "../limits";
import type { Caller } from "../players/caller";
import { isOutage, isRefusal, Refusal } from "../refusal";
import type { Draft } from "./drafts";
import { logged } from "./events";
import type { Feeds } from "./feeds";
import { checkSameCall, claimFor, type Idempotency } from "./idempotency";
import { readTitle } from "./labels";
import { type Command, decide, isBulk } from "./reducer";
import { checkExpectedVersion, notFound, type Session, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { Claim, SessionRecord, SessionStore } from "./session-store";

export interface WriteRequest {
  readonly caller: Caller;
  readonly expectedVersion?: number;
  readonly idempotency?: Idempotency;
  /** It is called just before anything is stored, with the size that the session will have, and may refuse. */
  readonly approve: (scale: { size: number; version: number }) => void;
}

const BULK_WRITES_AT_ONCE = 16;
/** A fork holds an event for each move in effect, so one made at the present version may be just as full. */
const TOO_MANY_EVENTS = "events in the session (to play on, call forkSession with an earlier `version`)";

/** Changes sessions. Every call checks access, then the key, then the version, then the rules. */
export class SessionWriter {
  private readonly queue = new KeyedQueue<string>(isOutage);
  private readonly bulkLanes = new KeyedQueue<number>(isOutage);
  private readonly bulkLaneLengths = new Array<number>(BULK_WRITES_AT_ONCE).fill(0);

  constructor(
    private readonly store: SessionStore,
    private readonly reader: SessionReader,
    private readonly feeds: Feeds,
    private readonly scheduler: Scheduler,
  ) {}

  /** The draft is made only if this is not a repeat, so a repeat succeeds even where its source is gone. */
  async create(request: WriteRequest, makeDraft: () => Promise<Draft>): Promise<SessionChange> {
    const owner = request.caller.requireOwner();
    const claim = claimFor(owner, request.idempotency);
    return this.inBulkLane(async () => {
      for (;;) {
        const repeat = claim && (await this.findRepeat(claim));
        if (repeat) return repeat;

        await this.scheduler.takeTurn();
        const { title, timeline, createdAt } = await makeDraft();
        const { puzzle, version } = timeline;
        request.approve({ size: puzzle.size, version });
        const record = await this.store
          .create({
            record: { id: randomUUID(), owner, kind: puzzle.kind, title, version, createdAt, updatedAt: createdAt },
            events: timeline.logUpTo(version),
            claim,
          })
          .catch(async (error: unknown) => {
            // The room may have gone to an earlier call with this key, which the next round finds.
            if (claim && isRefusal(error, "LIMIT_EXCEEDED") && (await this.store.findReceipt(claim))) return undefined;
            throw error;
          });
        if (record) return this.publish({ record, timeline });
      }
    });
  }

  run(request: WriteRequest, id: string, command: Command): Promise<SessionChange> {
    const play = async (): Promise<SessionChange> => {
      // The cached session will do for a first try, because the store checks its version before it appends.
      // Nothing checks a refusal in that way, so one counts only when it comes from the stored session.
      const lastSeen = this.reader.lastSeen(id);
      let change = lastSeen && (await this.attempt(request, lastSeen, command).catch(ignoreRefusal));
      while (!change) change = await this.attempt(request, await this.loadToChange(request, id), command);
      return change;
    };
    return this.inSessionQueue(request, id, isBulk(command) ? () => this.inBulkLane(play) : play);
  }

  rename(request: WriteRequest, id: string, title: string | undefined): Promise<SessionRecord> {
    return this.inSessionQueue(request, id, async () => {
      const { record, timeline } = await this.loadToChange(request, id);
      request.approve({ size: timeline.puzzle.size, version: record.version });
      const renamed = await this.store.rename(record, readTitle(title), nextTime(record));
      if (!renamed) throw notFound(id);
      this.feeds.announce(renamed);
      return renamed;
    });
  }

  /** Gives false when the session is gone already. */
  remove(request: WriteRequest, id: string): Promise<boolean> {
    return this.inSessionQueue(request, id, async () => {
      for (;;) {
        const record = await this.reader.find(id);
        if (!record) return false;
        request.caller.checkMayChange(record);
        checkExpectedVersion(record, request.expectedVersion);
        if (await this.store.remove(record, request.expectedVersion)) {
          this.reader.forget(id);
          this.feeds.announceRemoval(record.key);
          return true;
        }
      }
    });
  }

  /** A caller who may change nothing is refused before taking a place. */
  private inSessionQueue<Result>({ caller }: WriteRequest, id: string, write: () => Promise<Result>): Promise<Result> {
    caller.requireOwner();
    return this.queue.run(id, write);
  }

  /**
   * Only so many writes that may hold thousands of events run at once. Each joins the shortest lane,
   * so that it does not wait behind a slow one while another lane is free.
   */
  private inBulkLane(write: () => Promise<SessionChange>): Promise<SessionChange> {
    const lengths = this.bulkLaneLengths;
    const lane = lengths.indexOf(Math.min(...lengths));
    lengths[lane]++;
    return this.bulkLanes.run(lane, write).finally(() => lengths[lane]--);
  }

  /** Access comes first, so that a call that is forbidden replays no log. */
  private async loadToChange({ caller }: WriteRequest, id: string): Promise<Session> {
    const record = await this.reader.require(id);
    caller.checkMayChange(record);
    return { record, timeline: await this.reader.timelineOf(record) };
  }

  /** Gives undefined when the store has moved on from `session`, and the command must be decided again. */
  private async attempt(request: WriteRequest, session: Session, command: Command): Promise<SessionChange | undefined> {
    const { record, timeline } = session;
    request.caller.checkMayChange(record);
    const claim = claimFor(record.id, request.idempotency);
    const repeat = claim && (await this.findRepeat(claim));
    if (repeat) return repeat;
    checkExpectedVersion(record, request.expectedVersion);

    const updatedAt = nextTime(record);
    const events = decide(timeline.stateAt(record.version), command).map((event) => logged(event, updatedAt));
    const version = record.version + events.length;
    checkLimit(version, limits.sessionEvents, TOO_MANY_EVENTS);
    request.approve({ size: timeline.puzzle.size, version });

    const stored = await this.store.append({ record, events, updatedAt, claim });
    if (!stored) return undefined;
    timeline.extend(record.version, events);
    return this.publish({ record: stored, timeline });
  }

  private async findRepeat(claim: Claim): Promise<SessionChange | undefined> {
    const receipt = await this.store.findReceipt(claim);
    if (!receipt) return undefined;
    checkSameCall(claim, receipt);
    return { ...(await this.reader.load(receipt.sessionId)), version: receipt.version };
  }

  private publish(session: Session): SessionChange {
    this.reader.remember(session);
    this.feeds.announce(session.record);
    return { record: session.record, timeline: session.timeline, version: session.record.version };
  }
}

/** Clocks can step back, and a session must not move down a list that someone is paging through. */
function nextTime({ updatedAt }: SessionRecord): number {
  return Math.max(Date.now(), updatedAt);
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal && !isOutage(error)) return undefined;
  throw error;
}
