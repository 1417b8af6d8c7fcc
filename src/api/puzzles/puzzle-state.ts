import { Arg, Field, Int, InterfaceType } from "type-graphql";
import { limits } from "../../limits";
import { catalog } from "../../puzzles/catalog";
import { plannedMoves, type Standing, stateFields } from "../../puzzles/fields";
import type { Plan, Position } from "../../puzzles/puzzle";
import { type SessionState, stateAfter } from "../../sessions/reducer";
import type { MaybePromise } from "../and-then";
import type { Context } from "../context";
import { Priced, PricedAsText, type Scale, unitsFor } from "../cost/price";

/** An `after` of more units than this waits for a turn, so that many of them in one query hold up no other caller. */
const QUICK_LOOK_AHEAD = 100;

export type StateViewClass = new (state: SessionState, context: Context) => PuzzleStateView;

@InterfaceType("PuzzleState", { description: "Where play stands at one version. It never changes, and has no id." })
export abstract class PuzzleStateView<Kind extends Position = Position> {
  private knownPosition?: Kind;
  private knownScriptLeft?: number;

  constructor(
    private readonly state: SessionState,
    private readonly context: Context,
  ) {}

  @Field(() => Int, { description: "Containers left, dolls popped, or steps walked." })
  get score(): number {
    return stateFields.score(this.read());
  }

  @Field(() => Int, { description: "Moves in effect: played and not undone." })
  get moveCount(): number {
    return stateFields.moveCount(this.read());
  }

  @Field(() => Int, { description: "The moves that `playScript` would play from here." })
  get scriptLeft(): number {
    return (this.knownScriptLeft ??= stateFields.scriptLeft(this.read()));
  }

  @Field(() => Boolean, { description: "Nothing is left to take, or the item is reached." })
  get finished(): boolean {
    return stateFields.finished(this.read());
  }

  @Field(() => String, { description: "A drawing for terminals and language models. Its layout may change." })
  @PricedAsText(4)
  get text(): string {
    return stateFields.text(this.scan());
  }

  @Field(() => [String], {
    description:
      'Every single move that would change the board now, such as "A", "AA", "3" or "UP". Empty when finished.',
  })
  @Priced({ units: ({ size }) => 10 + unitsFor.writtenMoves(Math.min(2 * size, limits.boardSide)) })
  get legalMoves(): string[] {
    return stateFields.legalMoves(this.read());
  }

  @Field(() => [String], { description: "The moves in effect, oldest first. Played from the start, they lead here." })
  @Priced({ units: ({ version }) => unitsFor.writtenMoves(version) })
  get playedMoves(): string[] {
    return stateFields.playedMoves(this.read());
  }

  @Field(() => [String], {
    nullable: true,
    description: "The best way on from here that could be found: the moves of `plan`, or the shortest walk.",
  })
  @Priced({
    plans: mayHavePlanner,
    units: (scale) =>
      mayHavePlanner(scale) ? 0 : unitsFor.position(scale.size) + unitsFor.writtenMoves(scale.size / 2),
  })
  plannedMoves(): MaybePromise<string[]> {
    if (!catalog[this.state.puzzle.kind].planner) return plannedMoves(this.scan());
    return this.findPlan().then((plan) => plannedMoves(this.read(), plan));
  }

  @Field(() => PuzzleStateView, {
    nullable: true,
    description:
      "The state that `moves` would lead to. Nothing is stored. Null, with an error at this path, when one is refused.",
  })
  @Priced({ units: ({ size }) => unitsFor.refusal + 2 * unitsFor.position(size), playsMoves: true })
  after(
    @Arg("moves", () => [String], { description: "Written as in `legalMoves`. An empty list gives this state." })
    moves: string[],
  ): MaybePromise<PuzzleStateView> {
    const { budget, services, requester } = this.context;
    budget.charge(unitsFor.readingMoves(moves));
    const play = (): PuzzleStateView => {
      const state = stateAfter({ ...this.state, position: () => this.scanPosition() }, moves);
      return new (this.constructor as StateViewClass)(state, this.context);
    };
    const work = unitsFor.playing(moves.length) + unitsFor.position(this.state.puzzle.size);
    return work > QUICK_LOOK_AHEAD ? services.scheduler.takeTurn(requester).then(play) : play();
  }

  private read(): Standing {
    return { puzzle: this.state.puzzle, step: this.state.history.current, position: () => this.readPosition() };
  }

  private scan(): Standing {
    return { ...this.read(), position: () => this.scanPosition() };
  }

  protected findPlan(): Promise<Plan> {
    const { services, requester } = this.context;
    return services.workers.plan(requester, this.state.puzzle.kind, this.scanPosition());
  }

  /** Gives the position to a field that takes no time to speak of. Only finding it is charged for. */
  readPosition(): Kind {
    return this.knownPosition ?? this.scanPosition();
  }

  /** Gives the position to a field that goes over the whole board, and charges for that each time. */
  scanPosition(): Kind {
    this.context.budget.charge(unitsFor.position(this.state.puzzle.size));
    return (this.knownPosition ??= this.state.position() as Kind);
  }
}

function mayHavePlanner({ kind }: Scale): boolean {
  return !kind || catalog[kind].planner !== undefined;
}
