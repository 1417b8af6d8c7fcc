import { Field, Int, InterfaceType, ObjectType } from "type-graphql";
import { answerOf } from "../../puzzles/answer";
import { type Puzzle, PuzzleKind } from "../../puzzles/puzzle";
import { sourceOf } from "../../puzzles/source";
import { Priced, PricedAsText } from "../cost/price";
import { describeEnum } from "../describe-enum";

describeEnum(PuzzleKind, "PuzzleKind", "The puzzles, each a problem from the Programmers coding-test site.", {
  WAREHOUSE: "Forklift and crane (lesson 388353). Played with `applyRequest`.",
  CLAW: "Crane doll game (lesson 64061). Played with `pickMove`.",
  WALK: "Item pickup (lesson 87694). Played with `stepWalk`.",
});

@ObjectType("Warning", { description: "A constraint of the original problem that an input breaks." })
class WarningView {
  @Field(() => String, { description: "Such as `BOARD_SIZE`. A puzzle has each code at most once." })
  code!: string;

  @Field(() => String, { description: "What breaks the constraint, in English." })
  message!: string;
}

@InterfaceType("Puzzle", { description: "A puzzle as it was set, before any move." })
export abstract class PuzzleView<Kind extends Puzzle = Puzzle> {
  // Kept, so that aliases do not repeat the work.
  private knownAnswer?: number;
  private knownWarnings?: WarningView[];

  constructor(protected readonly puzzle: Kind) {}

  @Field(() => PuzzleKind, { description: "Which of the puzzles this is." })
  get kind(): PuzzleKind {
    return this.puzzle.kind;
  }

  @Field(() => Int, {
    description: "What the original problem asks for: the score once the script is played from the start.",
  })
  get answer(): number {
    return (this.knownAnswer ??= answerOf(this.puzzle));
  }

  @Field(() => [WarningView], { description: "Each constraint of the original problem that this input breaks." })
  @Priced({ objects: () => 5 })
  get warnings(): WarningView[] {
    return (this.knownWarnings ??= this.puzzle.warnings());
  }

  @Field(() => String, {
    description:
      "The arguments of the original problem's function, in order, on one line. Between square brackets it is JSON.",
  })
  @PricedAsText(11)
  get source(): string {
    return sourceOf(this.puzzle);
  }
}
