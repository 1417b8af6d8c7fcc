import { Ctx, Field, Int, InterfaceType, ObjectType } from "type-graphql";
import { type PuzzleKind, puzzleKinds } from "../../puzzles/catalog";
import { puzzleFields } from "../../puzzles/fields";
import type { Puzzle } from "../../puzzles/puzzle";
import { initialState } from "../../sessions/reducer";
import type { Context } from "../context";
import { Priced, PricedAsState, PricedAsText, unitsFor } from "../cost/price";
import { PuzzleStateView, type StateViewClass } from "./puzzle-state";

export const PuzzleKindEnum = Object.fromEntries(puzzleKinds.map((kind) => [kind, kind]));

@ObjectType("Warning", { description: "A constraint of the original problem that an input breaks." })
class WarningView {
  @Field(() => String, { description: "Such as `BOARD_SIZE`. A puzzle has each code at most once." })
  code!: string;

  @Field(() => String, { description: "What breaks the constraint, in English." })
  message!: string;
}

@InterfaceType("Puzzle", { description: "A puzzle as it was set, before any move." })
export abstract class PuzzleView<Kind extends Puzzle = Puzzle> {
  // These are kept, so that aliases do not repeat the work.
  private knownAnswer?: number;
  private knownWarnings?: WarningView[];
  private knownSource?: string;
  private knownStart?: PuzzleStateView;

  constructor(
    protected readonly puzzle: Kind,
    private readonly StateView: StateViewClass,
  ) {}

  @Field(() => PuzzleKindEnum, { description: "Which of the puzzles this is." })
  get kind(): PuzzleKind {
    return puzzleFields.kind(this.puzzle);
  }

  @Field(() => Int, {
    description: "What the original problem asks for: the score once the script is played from the start.",
  })
  get answer(): number {
    return (this.knownAnswer ??= puzzleFields.answer(this.puzzle));
  }

  @Field(() => [WarningView], { description: "Each constraint of the original problem that this input breaks." })
  @Priced({ objects: () => 5 })
  get warnings(): WarningView[] {
    return (this.knownWarnings ??= puzzleFields.warnings(this.puzzle));
  }

  @Field(() => String, {
    description:
      "The arguments of the original problem's function, in order, on one line. Between square brackets it is JSON.",
  })
  @PricedAsText(11)
  get source(): string {
    return (this.knownSource ??= puzzleFields.source(this.puzzle));
  }

  @Field(() => String, {
    description:
      "How to play, what the score is, what to aim for and how moves are written: enough for a person or a language model.",
  })
  @Priced({ units: () => unitsFor.characters(1_000) })
  get rules(): string {
    return puzzleFields.rules(this.puzzle);
  }

  @Field(() => PuzzleStateView, { description: "The state before any move." })
  @PricedAsState()
  start(@Ctx() context: Context): PuzzleStateView {
    return (this.knownStart ??= new this.StateView(initialState(this.puzzle), context));
  }
}
