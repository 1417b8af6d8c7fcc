import type { Puzzle } from "../../src/puzzles/puzzle";
import { sourceOf } from "../../src/puzzles/source";

export function expectDistinctAndClean(puzzles: Puzzle[]) {
  expect(puzzles.flatMap((puzzle) => puzzle.warnings())).toEqual([]);
  expect(new Set(puzzles.map(sourceOf)).size).toBe(puzzles.length);
}
