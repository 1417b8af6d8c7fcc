import fc from "fast-check";
import type { Random } from "../../src/puzzles/random";

/** Grids of any shape up to `longestSide` either way. */
export function grids<Value>(values: fc.Arbitrary<Value>, longestSide: number): fc.Arbitrary<Value[][]> {
  return fc.integer({ min: 1, max: longestSide }).chain((width) => {
    const row = fc.array(values, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: longestSide });
  });
}

export function randomGrid<Value>(random: Random, side: number, values: readonly Value[]): Value[][] {
  return Array.from({ length: side }, () => Array.from({ length: side }, () => random.pick(values)));
}
