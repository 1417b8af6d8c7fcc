import { DEFAULT_CASES, stagesFor } from "../../src/check/cases";
import { answerOf } from "../../src/puzzles/answer";
import { catalog } from "../../src/puzzles/catalog";
import { Random } from "../../src/puzzles/random";
import { tutorFor } from "../../src/puzzles/tutor";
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
    return position.basket();
  };
  expect(valuesOf(cases, ({ input }) => input.board.length)).toEqual(range(5, 30));
  expect(valuesOf(counting, ({ input }) => input.board.flat())).toEqual(range(0, 100));
  expect(most(counting, ({ input }) => input.moves.length)).toBe(1_000);
  expect(most(counting, (puzzle) => basketBeforeLastMove(puzzle).length)).toBe(899);
  expect(most(counting, answerOf)).toBe(900);
  expect(most(counting, (puzzle) => basketBeforeLastMove(puzzle).filter((doll) => doll === 100).length)).toBe(450);
  expect(most(counting, ({ input }) => input.moves.filter((column) => column === 30).length)).toBe(999);
});

test("the warehouse's cases have sides of every range, and reach each maximum", () => {
  const cases = casesOf("WAREHOUSE");
  const longerSide = ({ input: { storage } }) => Math.max(storage.length, storage[0].length);
  const between = cases.filter((puzzle) => longerSide(puzzle) >= 17 && longerSide(puzzle) <= 49);
  expect(between.length).toBeGreaterThan(100);
  expect(valuesOf(cases, longerSide).length).toBeGreaterThan(45);
  expect(most(cases.filter(lastMoveCounts), ({ input }) => input.requests.length)).toBe(100);
  expect([valuesOf(cases, answerOf)[0], most(cases, answerOf)]).toEqual([0, 2_500]);
  expect(most(cases.filter(lastMoveCounts), ({ input }) => new Set(input.requests).size)).toBe(51);
});

test("the walk's cases have every coordinate, and the longest outline with the item opposite", () => {
  const cases = casesOf("WALK");
  for (const key of ["characterX", "characterY", "itemX", "itemY"]) {
    expect(valuesOf(cases, ({ input }) => input[key])).toEqual(range(1, 50));
  }
  expect(most(cases, ({ outline }) => outline.corners.length)).toBe(28);
  expect(most(cases, answerOf)).toBe(376 / 2);
  expect(most(cases, (puzzle) => puzzle.start().script(0).length)).toBeGreaterThanOrEqual(27);
});

/** The cells that a search from the first corner reaches, when its queue drops whatever finds no room. */
function flood(side: number, isOpen: (row: number, column: number) => boolean, room: number) {
  const seen = new Uint8Array(side * side).fill(1, 0, 1);
  const queue = [0];
  for (const [head, cell] of queue.entries()) {
    const [row, column] = [Math.floor(cell / side), cell % side];
    for (const [r, c] of [
      [row + 1, column],
      [row - 1, column],
      [row, column + 1],
      [row, column - 1],
    ]) {
      if (r < 0 || c < 0 || r >= side || c >= side || seen[r * side + c] || !isOpen(r, c)) continue;
      seen[r * side + c] = 1;
      if (queue.length - head <= room) queue.push(r * side + c);
    }
  }
  return new Set(queue);
}

describe("a warehouse solution with too little room is found out by the extreme cases", () => {
  const cases = [...tutorFor("WAREHOUSE").cases.extremes(new Random(1))].map(catalog.WAREHOUSE.create);
  const SIDE = 52;
  function solve({ storage, requests }, { queue = Infinity, taken = Infinity }) {
    const grid = range(0, SIDE * SIDE - 1).map((cell) => storage[Math.floor(cell / SIDE) - 1]?.[(cell % SIDE) - 1]);
    for (const [letter, crane] of requests) {
      const outside = flood(SIDE, (row, column) => !grid[row * SIDE + column], queue);
      const cells = [...grid.keys()].filter((cell) => grid[cell] === letter);
      const reached = cells.filter((cell) => [1, -1, SIDE, -SIDE].some((step) => outside.has(cell + step)));
      for (const cell of crane ? cells : reached.slice(0, taken)) grid[cell] = undefined;
    }
    return grid.filter(Boolean).length;
  }

  test.each([
    [{}, false],
    [{ queue: 64 }, true],
    [{ queue: 256 }, true],
    [{ queue: 350 }, true],
    [{ taken: 1_600 }, true],
  ])("with room for %j: %s", (room, found) => {
    expect(cases.some((puzzle) => solve(puzzle.input as never, room) !== answerOf(puzzle))).toBe(found);
  });
});

test("a search round a walk's shape, on a doubled grid, needs room for more than 200 cells", () => {
  const overflows = ({ rectangle }) => {
    const isOutside = (x, y) => !rectangle.some(([l, b, r, t]) => 2 * l <= x && x <= 2 * r && 2 * b <= y && y <= 2 * t);
    return flood(102, isOutside, 200).size < flood(102, isOutside, Infinity).size;
  };
  expect([...tutorFor("WALK").cases.extremes(new Random(1))].reverse().some(overflows)).toBe(true);
});
