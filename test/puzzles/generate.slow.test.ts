import { puzzleKinds } from "../../src/puzzles/catalog";
import { puzzleFrom } from "../../src/puzzles/puzzle-from";
import { PuzzleSize } from "../../src/puzzles/random";
import { expectDistinctAndClean } from "./generated";
import { times } from "../support/helpers";

describe.each(puzzleKinds)("the %s generator", (kind) => {
  it.each(Object.values(PuzzleSize))("gives 1,000 seeds 1,000 different %s puzzles with no warnings", (size) => {
    expectDistinctAndClean(times(1_000, (n) => puzzleFrom({ random: { kind, size, scripted: true, seed: n - 500 } })));
  });
});
