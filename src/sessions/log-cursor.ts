import type { Requester } from "../concurrency/requester";
import type { Scheduler } from "../concurrency/scheduler";
import { Refusal } from "../refusal";
import { Cursor } from "./cursor";
import type { Feed } from "./feed";
import { isUnchanged, type Session, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { SessionRecord } from "./session-store";

/** A cursor that is behind gives up to this many events in one turn, so that they share a packet. */
const EVENTS_PER_TURN = 16;
/** A cursor this far behind will need its log many times over. */
const FAR_BEHIND = 100;

/** A cursor gives each event after a version, or the session as it is whenever that differs from what it last gave. */
export type Following = { readonly afterVersion: number } | "latest";

/** Follows one session's log. */
export class LogCursor extends Cursor<SessionChange, SessionRecord> {
  private hasTurn = false;
  private version: number;
  /** That of the log up to `version`, as the subscriber has it. */
  private checksum?: number;
  private seen?: SessionRecord;

  constructor(
    feed: Feed<SessionRecord>,
    private readonly reader: SessionReader,
    private readonly scheduler: Scheduler,
    private readonly requester: Requester,
    private readonly following: Following,
  ) {
    super(feed);
    this.version = following === "latest" ? 0 : following.afterVersion;
  }

  repeat(): void {
    this.version--;
    this.checksum = undefined;
  }

  protected mayHaveNews(): boolean {
    const record = this.feed.state;
    return !this.seen || this.version < record.version || !isUnchanged(this.seen, record);
  }

  protected async advance(): Promise<SessionChange | undefined> {
    const { record, timeline } = await this.loadInTurn();
    this.checksum ??= timeline.checksumAt(this.version);
    if (this.version > record.version || this.checksum !== timeline.checksumAt(this.version)) throw eventsLost(record);
    this.seen = record;

    if (this.following === "latest") this.version = record.version;
    else if (this.version < record.version) this.version++;
    else return undefined;
    this.checksum = timeline.checksumAt(this.version);
    return { record, timeline, version: this.version };
  }

  protected override waitToWake(): Promise<undefined> {
    this.hasTurn = false;
    return super.waitToWake();
  }

  /** The turn comes before the log, so that a cursor holds no log while it waits. */
  private async loadInTurn(): Promise<Session> {
    const { reader, scheduler, requester } = this;
    const keepsTurn = this.hasTurn && this.version % EVENTS_PER_TURN !== 0;
    await (keepsTurn ? scheduler.yieldIfDue(requester) : scheduler.takeTurn(requester));
    this.hasTurn = true;

    const record = this.feed.state;
    const isFarBehind = this.following !== "latest" && record.version - this.version > FAR_BEHIND;
    const timeline = isFarBehind ? reader.timelineToCatchUp(requester, record) : reader.timelineOf(requester, record);
    return { record, timeline: await timeline };
  }
}

function eventsLost({ id, version }: SessionRecord): Refusal {
  return new Refusal(
    "VERSION_CONFLICT",
    `The database has gone back to an earlier state, and lost events of session ${id} that this subscriber has seen. ` +
      "Read the session again, and subscribe anew.",
    { currentVersion: version, reason: "EVENTS_LOST" },
  );
}
