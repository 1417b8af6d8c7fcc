import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { Semaphore } from "../concurrency/semaphore";
import { checkLimit, limits } from "../limits";
import { isOutage, isRefusal, Refusal } from "../refusal";
import { checksumAfter } from "./checksum";
import type { Draft } from "./drafts";
import { logged } from "./events";
import type { Feeds } from "./feeds";
import { checkSameCall, claimFor } from "./idempotency";
import { readTitle } from "./labels";
import { type Command, decide, mostEvents } from "./reducer";
import { checkExpectedVersion, isSameLog, isUnchanged, type Session, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { Claim, SessionRecord, SessionStore } from "./session-store";
import type { WriteRequest } from "./write-request";

/** What keeps a call from making a second session: its idempotency key, or the session that it joins. */
type Once = { readonly claim?: Claim; readonly joinedId?: string; readonly participantName?: string | null };

/** A write of more events than this is a large one. */
const SMALL_WRITE = 100;
/** A player has one at a time, so a move waits for no more than one of theirs. */
const LARGE_WRITES_AT_ONCE = 2;
const LOCK_WAIT_MS = 3_000;
const LONGEST_PAUSE_MS = 100;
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

  /**
   * The first attempt reads nothing: the store appends only if the cached session is the stored one and the key is
   * new. Nothing checks a refusal in that way, so one counts only when it comes from a session that was read.
   */
  play(request: WriteRequest, id: string, command: Command): Promise<SessionChange> {
    return this.inOrder(request, id, async () => {
      const events = mostEvents(command, this.reader.lastSeen(id)?.timeline.puzzle);
      const attempt = (record?: SessionRecord): Promise<SessionChange | undefined> =>
        this.throttled(request, events, () => this.tryToPlay(request, id, command, record));
      const change = this.reader.lastSeen(id) && (await attempt().catch(ignoreRefusal));
      return (
        change ??
        this.untilStored(request, id, async (record) => {
          // The log is read first, so that a large write keeps no other waiting for that.
          await this.reader.timelineOf(request.requester, record);
          return attempt(record);
        })
      );
    });
  }

  /** The draft is made only if this is not a repeat, so a repeat succeeds even where its source is gone. */
  create(request: WriteRequest, makeDraft: () => Promise<Draft>): Promise<SessionChange> {
    return this.createOnce(request, { claim: claimFor(request.caller.requireOwner(), request.idempotency) }, makeDraft);
  }

  join(
    request: WriteRequest,
    joinedId: string,
    name: string | undefined,
    makeDraft: () => Promise<Draft>,
  ): Promise<SessionChange> {
    return this.createOnce(request, { joinedId, participantName: readTitle(name, "name") }, makeDraft);
  }

  rename(request: WriteRequest, id: string, text: string | undefined): Promise<SessionRecord> {
    return this.inOrder(request, id, () =>
      this.untilStored(request, id, async (record) => {
        const timeline = await this.reader.timelineOf(request.requester, record);
        const title = readTitle(text);
        // The time always moves on, because it is how the polls notice a rename.
        const updatedAt = Math.max(Date.now(), record.updatedAt + 1);
        const renamed = await request.guard({ puzzle: timeline.puzzle, version: record.version, record, title }, () =>
          this.store.rename(record, title, updatedAt),
        );
        if (!renamed) return undefined;
        if (isSameLog(record, renamed)) this.reader.remember({ record: renamed, timeline });
        this.feeds.announce(renamed);
        return renamed;
      }),
    );
  }

  /** Gives false when the session is gone already. */
  remove(request: WriteRequest, id: string): Promise<boolean> {
    const removal = this.inOrder(request, id, () =>
      this.untilStored(request, id, async (record) => {
        checkExpectedVersion(record, request.expectedVersion);
        if (!(await this.store.remove(record, request.expectedVersion))) return undefined;
        this.reader.forget(id);
        this.feeds.announceRemoval(record);
        return true;
      }),
    );
    return removal.catch((error: unknown) => {
      if (isRefusal(error, "NOT_FOUND")) return false;
      throw error;
    });
  }

  /** Loads, decides and appends. Without a record that was just read, it takes the cached session. */
  private async tryToPlay(
    request: WriteRequest,
    id: string,
    command: Command,
    read?: SessionRecord,
  ): Promise<SessionChange | undefined> {
    const session = read
      ? { record: read, timeline: await this.reader.timelineOf(request.requester, read) }
      : this.reader.lastSeen(id);
    if (!session) return undefined;
    const { record, timeline } = session;
    request.caller.checkMayChange(record);
    const claim = claimFor(id, request.idempotency);
    const repeat = read && (await this.findEarlier(request, { claim }));
    if (repeat) return repeat;
    checkExpectedVersion(record, request.expectedVersion);

    // Clocks can step back, and a session must not move down a list that someone is paging through.
    const updatedAt = Math.max(Date.now(), record.updatedAt);
    const events = decide(timeline.stateAt(record.version), command).map((event) => logged(event, updatedAt));
    const version = record.version + events.length;
    checkLimit(version, limits.sessionEvents, EVENTS_IN_SESSION, "TOO_MANY_EVENTS");

    const checksum = checksumAfter(timeline.checksumAt(record.version), events);
    const stored = await request.guard({ puzzle: timeline.puzzle, version, record, events, claim }, () =>
      this.store.append({ record, events, checksum, updatedAt, claim }),
    );
    return stored && this.publish({ record: stored, timeline: timeline.extend(record.version, events) });
  }

  private async createOnce(request: WriteRequest, once: Once, makeDraft: () => Promise<Draft>): Promise<SessionChange> {
    const earlier = await this.findEarlier(request, once);
    if (earlier) return earlier;

    const { title, timeline, createdAt } = await makeDraft();
    const { claim, joinedId = null, participantName } = once;
    const { puzzle, version } = timeline;
    const record = {
      id: randomUUID(),
      owner: request.caller.requireOwner(),
      kind: puzzle.kind,
      title,
      version,
      checksum: timeline.checksumAt(version),
      joinedId,
      createdAt,
      updatedAt: createdAt,
    };
    try {
      const stored = await this.throttled(request, version, () => {
        const events = timeline.logUpTo(version);
        return request.guard({ puzzle, version, title, events, claim }, () =>
          this.store.create({ record, events, claim, participantName }),
        );
      });
      if (stored) return this.publish({ record: stored, timeline });
    } catch (error) {
      // The last of a quota may have gone to the call that this one repeats.
      if (isOutage(error) || !(await this.findEarlier(request, once))) throw error;
    }
    return this.createOnce(request, once, makeDraft);
  }

  /** Gives the change of the call that this one repeats. */
  private async findEarlier(
    { caller, requester }: WriteRequest,
    { claim, joinedId }: Once,
  ): Promise<SessionChange | undefined> {
    const joined = joinedId === undefined ? undefined : await this.reader.findJoined(joinedId, caller.requireOwner());
    if (joined) return { record: joined, timeline: await this.reader.timelineOf(requester, joined), version: 1 };

    const receipt = claim && (await this.store.findReceipt(claim));
    if (!receipt) return undefined;
    checkSameCall(claim, receipt);
    return { ...(await this.reader.load(requester, receipt.sessionId)), version: receipt.version };
  }

  /** Runs one session's writes one after another. A caller who is known to have no right is refused before joining them. */
  private async inOrder<Result>({ caller }: WriteRequest, id: string, write: () => Promise<Result>): Promise<Result> {
    caller.requireOwner();
    const known = this.reader.lastSeen(id)?.record;
    // The store says whether that is FORBIDDEN, or whether the session has gone meanwhile.
    if (known && !caller.mayChange(known)) caller.checkMayChange(await this.reader.require(id));
    return this.sessions.run(id, write);
  }

  /** Reads the record and makes an attempt, until one succeeds. One fails if the session changed, or is locked. */
  private async untilStored<Result>(
    { caller }: WriteRequest,
    id: string,
    attempt: (record: SessionRecord) => Promise<Result | undefined>,
  ): Promise<Result> {
    let tried: SessionRecord | undefined;
    let unchangedSince = 0;
    for (;;) {
      const record = await this.reader.require(id);
      caller.checkMayChange(record);
      if (tried && isUnchanged(tried, record)) await waitForLock(id, performance.now() - unchangedSince);
      else unchangedSince = performance.now();
      tried = record;
      const result = await attempt(record);
      if (result) return result;
    }
  }

  private throttled<Result>(request: WriteRequest, events: number, write: () => Promise<Result>): Promise<Result> {
    return events > SMALL_WRITE ? this.largeWrites.run(request.requester, write) : write();
  }

  private publish(session: Session): SessionChange {
    this.reader.remember(session);
    this.feeds.announce(session.record);
    return { record: session.record, timeline: session.timeline, version: session.record.version };
  }
}

function waitForLock(id: string, waitedMs: number): Promise<void> {
  if (waitedMs < LOCK_WAIT_MS) return sleep(Math.min(waitedMs, LONGEST_PAUSE_MS));
  throw new Refusal(
    "UNAVAILABLE",
    `Something else has locked session ${id} in the database. Try again, with the same idempotencyKey.`,
  );
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal && !isOutage(error)) return undefined;
  throw error;
}
