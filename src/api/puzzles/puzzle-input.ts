import { randomInt } from "node:crypto";
import { Field, ID, InputType, Int } from "type-graphql";
import { catalog } from "../../puzzles/catalog";
import { findExample } from "../../puzzles/examples";
import { readOnePasted } from "../../puzzles/paste/read-pasted";
import { type Puzzle, PuzzleKind } from "../../puzzles/puzzle";
import { PuzzleSize, Random } from "../../puzzles/random";
import type { Budget } from "../cost/budget";
import { unitsFor } from "../cost/price";
import { describeEnum } from "../describe-enum";
import { ClawInput } from "./claw";
import { WalkInput } from "./walk";
import { WarehouseInput } from "./warehouse";

describeEnum(PuzzleSize, "PuzzleSize", "How large a generated puzzle is.", {
  SMALL: "About the size of the examples.",
  MEDIUM: "Between the other two.",
  LARGE: "The largest that the original problem allows.",
});

@InputType({ description: "A generated puzzle that meets every constraint of the original problem." })
class RandomPuzzleInput {
  @Field(() => PuzzleKind, { description: "Which puzzle to generate." })
  kind!: PuzzleKind;

  @Field(() => Int, {
    nullable: true,
    description:
      "Within a release, the same seed gives the same puzzle; keep `Puzzle.source` for longer. Left out, each call differs.",
  })
  seed?: number | null;

  @Field(() => PuzzleSize, { defaultValue: PuzzleSize.SMALL, description: "How large to make it." })
  size!: PuzzleSize;

  @Field(() => Boolean, { defaultValue: true, description: "False leaves out the requests or moves, for free play." })
  scripted!: boolean;
}

@InputType({ description: "A puzzle, given in exactly one of these ways." })
export class PuzzleInput {
  @Field(() => WarehouseInput, { nullable: true, description: "A warehouse." })
  warehouse?: WarehouseInput;

  @Field(() => ClawInput, { nullable: true, description: "A claw machine." })
  claw?: ClawInput;

  @Field(() => WalkInput, { nullable: true, description: "A walk." })
  walk?: WalkInput;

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

export function puzzleFrom(input: PuzzleInput, budget: Budget): Puzzle {
  budget.charge(unitsFor.reading(input.text ?? ""));
  const puzzle = build(input);
  budget.charge(unitsFor.checking(puzzle.size));
  return puzzle;
}

const builders: { [Way in keyof PuzzleInput]-?: (given: Required<PuzzleInput>[Way]) => Puzzle } = {
  warehouse: (input) => catalog.WAREHOUSE.create(input),
  claw: (input) => catalog.CLAW.create(input),
  walk: (input) => catalog.WALK.create(input),
  text: readOnePasted,
  example: findExample,
  random: generate,
};

function build(input: PuzzleInput): Puzzle {
  // `@oneOf` has seen to it that exactly one member is given.
  const [way, given] = Object.entries(input).find(([, member]) => member !== undefined) as [keyof PuzzleInput, never];
  return builders[way](given);
}

function generate({ kind, seed, size, scripted }: RandomPuzzleInput): Puzzle {
  const rules = catalog[kind];
  return rules.create(rules.generate(new Random(seed ?? randomInt(2 ** 31)), { size, scripted }));
}
