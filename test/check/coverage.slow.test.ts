import { DEFAULT_CASES, stagesFor } from "../../src/check/cases";
import { answerOf } from "../../src/puzzles/answer";
import { range } from "../support/helpers";

const casesOf = (kind) => stagesFor(kind, 1, DEFAULT_CASES).flatMap(({ puzzles }) => [...puzzles]);
const valuesOf = (cases, measure) => [...new Set<number>(cases.flatMap(measure))].sort((a, b) => a - b);
const most = (cases, measure) => valuesOf(cases, measure).at(-1);

/** Whether the answer changes when the script loses its last move. */
function lastMoveCounts(puzzle) {
  const position = puzzle.start();
  for (const move of position.script(0).slice(0, -1)) position.play(move);
  return position.score !== answerOf(puzzle);
}

test("the claw's cases have every side, and reach each maximum with a last move that counts", () => {
  const cases = casesOf("CLAW");
  const counting = cases.filter(lastMoveCounts);
  const basketBeforeLastMove = (puzzle) => {
    const position = puzzle.start();
    for (const move of puzzle.input.moves.slice(0, -1)) position.play(move);
    return position.basket().length;
  };
  expect(valuesOf(cases, ({ input }) => input.board.length)).toEqual(range(5, 30));
  expect(valuesOf(counting, ({ input }) => input.board.flat())).toEqual(range(0, 100));
  expect(most(counting, ({ input }) => input.moves.length)).toBe(1_000);
  expect(most(counting, basketBeforeLastMove)).toBe(899);
  expect(most(counting, answerOf)).toBe(900);
});

test("the warehouse's cases have sides of every range, and reach each maximum", () => {
  const cases = casesOf("WAREHOUSE");
  const longerSide = ({ input: { storage } }) => Math.max(storage.length, storage[0].length);
  const between = cases.filter((puzzle) => longerSide(puzzle) >= 17 && longerSide(puzzle) <= 49);
  expect(between.length).toBeGreaterThan(100);
  expect(valuesOf(cases, longerSide).length).toBeGreaterThan(45);
  expect(most(cases.filter(lastMoveCounts), ({ input }) => input.requests.length)).toBe(100);
  expect([valuesOf(cases, answerOf)[0], most(cases, answerOf)]).toEqual([0, 2_500]);
});

test("the walk's cases have every coordinate, and the longest outline with the item opposite", () => {
  const cases = casesOf("WALK");
  for (const key of ["characterX", "characterY", "itemX", "itemY"]) {
    expect(valuesOf(cases, ({ input }) => input[key])).toEqual(range(1, 50));
  }
  expect(most(cases, ({ outline }) => outline.corners.length)).toBe(28);
  expect(most(cases, answerOf)).toBe(376 / 2);
});
