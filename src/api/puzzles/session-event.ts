import { Field, GraphQLISODateTime, Int, InterfaceType, ObjectType } from "type-graphql";
import { catalog, type PuzzleKind } from "../../puzzles/catalog";
import type { Position } from "../../puzzles/puzzle";
import type { LoggedEvent } from "../../sessions/events";
import { PricedAsState } from "../cost/price";
import { PuzzleStateView } from "./puzzle-state";

@InterfaceType("SessionEvent", { description: "One entry of a session's log. It never changes." })
export abstract class SessionEventView<Payload = unknown, Kind extends Position = Position> {
  @Field(() => Int, { description: "Its place in the log, from 1." })
  readonly version: number;

  private before?: PuzzleStateView<Kind>;

  constructor(
    private readonly kind: PuzzleKind,
    private readonly event: LoggedEvent,
    version: number,
    private readonly stateAt: (version: number) => PuzzleStateView,
  ) {
    this.version = version;
  }

  @Field(() => GraphQLISODateTime, { description: "When it happened." })
  get createdAt(): Date {
    return new Date(this.event.createdAt);
  }

  @Field(() => String, { nullable: true, description: "Written as in `playedMoves`. Null unless the event is a move." })
  get move(): string | null {
    return this.event.type === "moved" ? catalog[this.kind].writeMove(this.event.payload) : null;
  }

  @Field(() => PuzzleStateView, { description: "The state right after this event." })
  @PricedAsState()
  get state(): PuzzleStateView {
    return this.stateAt(this.version);
  }

  protected get payload(): Payload {
    return this.event.payload as Payload;
  }

  /** What a move did is not stored: it is derived from the state that the move was made in. */
  protected get stateBefore(): PuzzleStateView<Kind> {
    return (this.before ??= this.stateAt(this.version - 1) as PuzzleStateView<Kind>);
  }
}

@ObjectType("SessionCreated", { implements: SessionEventView, description: "The first event of every session." })
export class SessionCreatedView extends SessionEventView {}

@ObjectType("MovesUndone", { implements: SessionEventView, description: "Moves were taken back." })
export class MovesUndoneView extends SessionEventView<number> {
  @Field(() => Int, { description: "How many were taken back." })
  get count(): number {
    return this.payload;
  }
}

@ObjectType("MovesRedone", { implements: SessionEventView, description: "Undone moves were restored." })
export class MovesRedoneView extends SessionEventView<number> {
  @Field(() => Int, { description: "How many were restored." })
  get count(): number {
    return this.payload;
  }
}
