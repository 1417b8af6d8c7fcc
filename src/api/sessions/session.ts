import { Arg, Field, GraphQLISODateTime, ID, Int, InterfaceType, ObjectType } from "type-graphql";
import { limits } from "../../limits";
import type { PuzzleKind } from "../../puzzles/catalog";
import { badInput } from "../../refusal";
import { redoable, undoable } from "../../sessions/reducer";
import { checkReached } from "../../sessions/session";
import type { SessionRecord } from "../../sessions/session-store";
import type { Timeline } from "../../sessions/timeline";
import { writeDocument } from "../../sessions/write-document";
import { andThen, type MaybePromise } from "../and-then";
import type { Context } from "../context";
import { Priced, PricedAsState, unitsFor } from "../cost/price";
import { PuzzleKindEnum, PuzzleView } from "../puzzles/puzzle";
import { PuzzleStateView } from "../puzzles/puzzle-state";
import { SessionEventView } from "../puzzles/session-event";
import { eventView, puzzleView, stateView } from "../puzzles/views";
import { connectionOf } from "./connection";
import { checkPageSize, inTurns, PricedAsPage, readCursor, writeCursor } from "./paging";
import { ReadsLog } from "./unreadable-logs";

const EventConnection = connectionOf<SessionEventView>("SessionEvent", () => SessionEventView);

@InterfaceType("Node", { description: "An object that `node` can find again by its id, as Relay needs." })
export abstract class NodeView {
  @Field(() => ID, { description: "Unique among all nodes." })
  id!: string;
}

@ObjectType("Session", {
  implements: NodeView,
  description: "A session as it is now, so that clients can cache it by id. The past is in values that have no id.",
})
export class SessionView {
  // These are kept, so that aliases do not repeat the work.
  private knownPuzzle?: PuzzleView;
  private knownDocument?: string;
  private knownJoined?: Promise<boolean>;

  /**
   * Without a timeline, the log is read when a field first needs it, so that a list of titles replays nothing.
   * The reply is then charged for it, but for its first `freeEvents`.
   */
  constructor(
    private readonly record: SessionRecord,
    private readonly context: Context,
    private timeline?: MaybePromise<Timeline>,
    private readonly freeEvents = 0,
  ) {}

  @Field(() => ID, { description: "Unguessable. Anyone who has it may read, watch and fork the session." })
  get id(): string {
    return this.record.id;
  }

  @Field(() => PuzzleKindEnum, { description: "Which puzzle is played." })
  get kind(): PuzzleKind {
    return this.record.kind;
  }

  @Field(() => String, { nullable: true, description: "A label of the owner's choosing." })
  get title(): string | null {
    return this.record.title;
  }

  @Field(() => Int, { description: "1 when created, and one more with every event. It never goes down." })
  get version(): number {
    return this.record.version;
  }

  @Field(() => PuzzleView, { description: "The puzzle as it was set." })
  @ReadsLog()
  get puzzle(): MaybePromise<PuzzleView> {
    return this.withTimeline(({ puzzle }) => (this.knownPuzzle ??= puzzleView(puzzle)));
  }

  @Field(() => PuzzleStateView, { description: "Now, or as it was at `version`." })
  @PricedAsState()
  @ReadsLog()
  state(
    @Arg("version", () => Int, { nullable: true, description: "From 1 to the session's version." })
    version?: number | null,
  ): MaybePromise<PuzzleStateView> {
    const wanted = version ?? this.version;
    checkReached(this.record, wanted);
    return this.withTimeline((timeline) => stateView(timeline, wanted, this.context));
  }

  @Field(() => Boolean, { description: "Whether any move is in effect." })
  @ReadsLog()
  get canUndo(): MaybePromise<boolean> {
    return this.withTimeline((timeline) => undoable(timeline.stateAt(this.version).history) > 0);
  }

  @Field(() => Boolean, { description: "Whether any undone move can be restored." })
  @ReadsLog()
  get canRedo(): MaybePromise<boolean> {
    return this.withTimeline((timeline) => redoable(timeline.stateAt(this.version).history) > 0);
  }

  @Field(() => Boolean, { description: "Whether the caller may change this session." })
  get editable(): boolean {
    return this.context.caller.mayChange(this.record);
  }

  @Field(() => Boolean, {
    description:
      "Whether the caller got this session by joining another, whose owner can still watch it. False for anyone else.",
  })
  get joined(): MaybePromise<boolean> {
    const { joinedId } = this.record;
    const { caller, services } = this.context;
    if (!joinedId || !caller.mayChange(this.record)) return false;
    return (this.knownJoined ??= services.reader.find(joinedId).then(Boolean));
  }

  @Field(() => EventConnection, { description: "The log, oldest first, from after a cursor or after a version." })
  @PricedAsPage(({ version }) => Math.min(version || Infinity, limits.eventsPerPage))
  @ReadsLog()
  events(
    @Arg("first", () => Int, { defaultValue: 100, description: "The length of the page, up to 1,000." }) first: number,
    @Arg("after", () => String, { nullable: true, description: "A cursor from an earlier page." })
    after?: string | null,
    @Arg("afterVersion", () => Int, {
      nullable: true,
      description: "The last version that the caller has seen, in place of `after`.",
    })
    afterVersion?: number | null,
  ): MaybePromise<object> {
    checkPageSize(first, limits.eventsPerPage, "events");
    const start = this.versionBeforePage(after ?? undefined, afterVersion ?? undefined);
    const length = Math.min(first, this.version - start);
    return this.withTimeline(
      (timeline) =>
        new EventConnection({
          nodes: inTurns(this.context, length, (index) => eventView(timeline, start + index + 1, this.context)),
          hasNextPage: start + length < this.version,
          hasPreviousPage: start > 0,
          cursorAt: (index) => writeCursor("events", start + index + 1),
          total: this.version,
        }),
    );
  }

  @Field(() => SessionEventView, { nullable: true, description: "Null when the session has not reached `version`." })
  @ReadsLog()
  event(
    @Arg("version", () => Int, { description: "The event's place in the log, from 1." }) version: number,
  ): MaybePromise<SessionEventView> | null {
    if (version > this.version) return null;
    checkReached(this.record, version);
    return this.withTimeline((timeline) => eventView(timeline, version, this.context));
  }

  @Field(() => String, {
    description: "The title, the puzzle and the log as JSON that `importSession` reads on any server.",
  })
  @Priced({ units: ({ size, version }) => unitsFor.characters(11 * size + 120 * version) })
  @ReadsLog()
  get document(): MaybePromise<string> {
    return this.withTimeline((timeline) => (this.knownDocument ??= writeDocument({ record: this.record, timeline })));
  }

  @Field(() => GraphQLISODateTime, { description: "When it was created, forked or imported." })
  get createdAt(): Date {
    return new Date(this.record.createdAt);
  }

  @Field(() => GraphQLISODateTime, { description: "When it was last played or renamed." })
  get updatedAt(): Date {
    return new Date(this.record.updatedAt);
  }

  private versionBeforePage(after: string | undefined, afterVersion: number | undefined): number {
    if (after !== undefined && afterVersion !== undefined) {
      throw badInput("Both after and afterVersion are given. A page starts in one place, so leave one of them out.");
    }
    const [version] = after === undefined ? [afterVersion ?? 0] : readCursor("events", after);
    checkReached(this.record, version, after === undefined ? "afterVersion" : "The cursor's version", 0);
    return version;
  }

  get unreadEvents(): number {
    return this.timeline ? 0 : Math.max(0, this.version - this.freeEvents);
  }

  readLog(): MaybePromise<Timeline> {
    return (this.timeline ??= this.load());
  }

  private withTimeline<Result>(use: (timeline: Timeline) => Result): MaybePromise<Result> {
    return andThen(this.readLog(), use);
  }

  private async load(): Promise<Timeline> {
    const { budget, services, requester } = this.context;
    budget.charge(unitsFor.events(this.unreadEvents));
    const timeline = await services.reader.timelineOf(requester, this.record);
    if (this.freeEvents === 0) budget.charge(unitsFor.numbers(timeline.puzzle.size));
    await services.scheduler.takeTurn(requester);
    return timeline;
  }
}
