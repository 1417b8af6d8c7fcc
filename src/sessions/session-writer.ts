import { randomUUID } from "node:crypto";
import type { Requester } from "../concurrency/requester";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { Semaphore } from "../concurrency/semaphore";
import { checkLimit, limits } from "../limits";
import type { Caller } from "../players/caller";
import { isOutage, isRefusal, Refusal } from "../refusal";
import type { Draft } from "./drafts";
import { logged } from "./events";
import type { Feeds } from "./feeds";
import { checkSameCall, claimFor, type Idempotency } from "./idempotency";
import { readTitle } from "./labels";
import { type Command, decide, mostEvents } from "./reducer";
import { checkExpectedVersion, notFound, type Session, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { Append, Claim, SessionRecord, SessionStore } from "./session-store";

export interface WriteRequest {
  readonly caller: Caller;
  readonly requester: Requester;
  readonly expectedVersion?: number;
  readonly idempotency?: Idempotency;
}

/** Events that a command led to, and that are not stored yet. */
interface Decided {
  readonly isRepeat: false;
  readonly request: WriteRequest;
  readonly command: Command;
  readonly session: Session;
  readonly append: Append;
  /** The version that they will bring the session to. */
  readonly version: number;
}

type Decision = Decided | { readonly isRepeat: true; readonly change: SessionChange };

/** A write of more events than this is a large one. */
const SMALL_WRITE = 100;
/** A player has one at a time, so a move waits for no more than one of theirs. */
const LARGE_WRITES_AT_ONCE = 2;
/** A fork holds an event for each move in effect, so one made at the present version may be just as full. */
const EVENTS_IN_SESSION = "events in the session (to play on, call forkSession with an earlier `version`)";

/** Changes sessions. Every call checks access, then the key, then the version, then the rules. */
export class SessionWriter {
  private readonly sessions = new KeyedQueue<string>(isOutage);
  private readonly largeWrites = new Semaphore(LARGE_WRITES_AT_ONCE);

  constructor(
    private readonly store: SessionStore,
    private readonly reader: SessionReader,
    private readonly feeds: Feeds,
  ) {}

  /** Runs one session's writes one after another. A caller who is known to have no right is refused before joining them. */
  async inOrder<Result>(
    request: WriteRequest,
    id: string,
    command: Command | undefined,
    write: () => Promise<Result>,
  ): Promise<Result> {
    request.caller.requireOwner();
    const known = this.reader.lastSeen(id);
    // The store says whether that is FORBIDDEN, or whether the session has gone meanwhile.
    if (known && !request.caller.mayChange(known.record)) {
      const record = await this.reader.find(id);
      if (record) request.caller.checkMayChange(record);
    }
    return this.sessions.run(id, async () => {
      if (!command || mostEvents(command, known?.timeline.puzzle) <= SMALL_WRITE) return write();
      // The log is read first, so that no place is held while it is waited for.
      if (!known) await this.loadToChange(request, id);
      return this.largeWrites.run(request.requester, write);
    });
  }

  /**
   * The cached session will do, because the store checks its version before it appends.
   * Nothing checks a refusal in that way, so one counts only when it comes from the stored session.
   */
  async decide(request: WriteRequest, id: string, command: Command): Promise<Decision> {
    const cached = this.reader.lastSeen(id);
    const decision = cached && (await this.decideOn(cached, request, command).catch(ignoreRefusal));
    return decision ?? this.decideOn(await this.loadToChange(request, id), request, command);
  }

  /** If the store has moved on meanwhile, the command is decided again on what is stored. */
  async commit({ request, command, session: { record, timeline }, append }: Decided): Promise<SessionChange> {
    const stored = await this.store.append(append);
    if (stored) {
      timeline.extend(record.version, append.events);
      return this.publish({ record: stored, timeline });
    }
    const decision = await this.decideOn(await this.loadToChange(request, record.id), request, command);
    return decision.isRepeat ? decision.change : this.commit(decision);
  }

  /** Gives the session that an earlier call with this key made. */
  async findCreated(request: WriteRequest): Promise<SessionChange | undefined> {
    const claim = claimFor(request.caller.requireOwner(), request.idempotency);
    return claim && this.findRepeat(request, claim);
  }

  async create(request: WriteRequest, { title, timeline, createdAt }: Draft): Promise<SessionChange> {
    const owner = request.caller.requireOwner();
    const claim = claimFor(owner, request.idempotency);
    const { puzzle, version } = timeline;
    const record = { id: randomUUID(), owner, kind: puzzle.kind, title, version, createdAt, updatedAt: createdAt };
    const write = (): Promise<SessionRecord | undefined> =>
      this.store.create({ record, events: timeline.logUpTo(version), claim });
    try {
      const stored = await (version > SMALL_WRITE ? this.largeWrites.run(request.requester, write) : write());
      if (stored) return this.publish({ record: stored, timeline });
    } catch (error) {
      // The last of a quota may have gone to an earlier call with this key.
      if (!(claim && isRefusal(error, "LIMIT_EXCEEDED") && (await this.store.findReceipt(claim)))) throw error;
    }
    return (await this.findCreated(request)) ?? this.create(request, { title, timeline, createdAt });
  }

  async rename(record: SessionRecord, title: string | undefined): Promise<SessionRecord> {
    const renamed = await this.store.rename(record, readTitle(title), nextTime(record));
    if (!renamed) throw notFound(record.id);
    this.feeds.announce(renamed);
    return renamed;
  }

  /** Gives false when the session is gone already. */
  remove(request: WriteRequest, id: string): Promise<boolean> {
    return this.inOrder(request, id, undefined, async () => {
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

  /** Access comes first, so that a call that is forbidden replays no log. */
  async loadToChange({ caller, requester }: WriteRequest, id: string): Promise<Session> {
    const record = await this.reader.require(id);
    caller.checkMayChange(record);
    return { record, timeline: await this.reader.timelineOf(requester, record) };
  }

  private async decideOn(session: Session, request: WriteRequest, command: Command): Promise<Decision> {
    const { record, timeline } = session;
    request.caller.checkMayChange(record);
    const claim = claimFor(record.id, request.idempotency);
    const repeat = claim && (await this.findRepeat(request, claim));
    if (repeat) return { isRepeat: true, change: repeat };
    checkExpectedVersion(record, request.expectedVersion);

    const updatedAt = nextTime(record);
    const events = decide(timeline.stateAt(record.version), command).map((event) => logged(event, updatedAt));
    const version = record.version + events.length;
    checkLimit(version, limits.sessionEvents, EVENTS_IN_SESSION, "TOO_MANY_EVENTS");
    return { isRepeat: false, request, command, session, append: { record, events, updatedAt, claim }, version };
  }

  private async findRepeat({ requester }: WriteRequest, claim: Claim): Promise<SessionChange | undefined> {
    const receipt = await this.store.findReceipt(claim);
    if (!receipt) return undefined;
    checkSameCall(claim, receipt);
    return { ...(await this.reader.load(requester, receipt.sessionId)), version: receipt.version };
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
