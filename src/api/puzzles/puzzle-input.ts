import { Field, ID, InputType, Int } from "type-graphql";
import { onlyPuzzleOf, type PastedPuzzle } from "../../paste/read-pasted";
import { type PuzzleKind, puzzleKinds } from "../../puzzles/catalog";
import type { Puzzle } from "../../puzzles/puzzle";
import { inputName, puzzleFrom, randomDefaults } from "../../puzzles/puzzle-from";
import { PuzzleSize } from "../../puzzles/random";
import type { Context } from "../context";
import { unitsFor } from "../cost/price";
import { describeEnum } from "../describe-enum";
import { PuzzleKindEnum } from "./puzzle";
import { viewsByKind } from "./views";

describeEnum(PuzzleSize, "PuzzleSize", "How large a generated puzzle is.", {
  SMALL: "About the size of the examples.",
  MEDIUM: "Between the other two.",
  LARGE: "The largest that the original problem allows.",
});

@InputType({ description: "A generated puzzle that meets every constraint of the original problem." })
class RandomPuzzleInput {
  @Field(() => PuzzleKindEnum, { description: "Which puzzle to generate." })
  kind!: PuzzleKind;

  @Field(() => Int, {
    nullable: true,
    description:
      "Within a release, the same seed gives the same puzzle; keep `Puzzle.source` for longer. Left out, each call differs.",
  })
  seed?: number | null;

  @Field(() => PuzzleSize, { defaultValue: randomDefaults.size, description: "How large to make it." })
  size!: PuzzleSize;

  @Field(() => Boolean, {
    defaultValue: randomDefaults.scripted,
    description: "False leaves out the requests or moves, for free play.",
  })
  scripted!: boolean;
}

@InputType({ description: "A puzzle, given in exactly one of these ways." })
export class PuzzleInput {
  @Field(() => String, {
    nullable: true,
    description: "One puzzle as people paste it: a table row, a test line, or a `Puzzle.source`.",
  })
  text?: string;

  @Field(() => ID, { nullable: true, description: 'An `Example.id`, such as "claw-1".' })
  example?: string;

  @Field(() => RandomPuzzleInput, { nullable: true, description: "A generated puzzle." })
  random?: RandomPuzzleInput;
}

for (const kind of puzzleKinds) {
  const name = inputName(kind);
  const addField = Field(() => viewsByKind[kind].input, { nullable: true, description: `A ${name} puzzle.` });
  addField(PuzzleInput.prototype, name);
}

/** `@oneOf` has seen to it that exactly one member is given. */
export async function readPuzzleInput(input: PuzzleInput, context: Context): Promise<Puzzle> {
  const puzzle = input.text === undefined ? puzzleFrom(input) : onlyPuzzleOf(await readText(input.text, context));
  await context.budget.waitToCharge(unitsFor.checking(puzzle.size));
  return puzzle;
}

export function readText(text: string, { budget, services, requester }: Context): Promise<PastedPuzzle[]> {
  budget.charge(unitsFor.reading(text.length));
  return services.workers.readPaste(requester, text);
}
