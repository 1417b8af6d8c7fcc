import fc from "fast-check";
import { planClaw } from "../../src/puzzles/claw/plan";
import { ClawPosition } from "../../src/puzzles/claw/position";
import { claw } from "../../src/puzzles/claw/descriptor";
import { Random } from "../../src/puzzles/random";
import { runs } from "../support/runs";
import { grids, randomGrid } from "./plan-grids";

function randomStart(seed: number, side: number, kinds: number): ClawPosition {
  const dolls = Array.from({ length: kinds }, (_, index) => index + 1);
  return ClawPosition.start(randomGrid(new Random(seed), side, dolls), []);
}

function filledColumns(position: ClawPosition): number[] {
  return position.tops().flatMap((doll, index) => (doll === null ? [] : [index + 1]));
}

function mostPops(position: ClawPosition, known = new Map<string, number>()): number {
  const key = JSON.stringify([position.board(), position.basket()]);
  const popsAfter = (column: number): number => {
    const next = position.copy();
    next.play(column);
    return next.score - position.score + mostPops(next, known);
  };
  const most = known.get(key) ?? Math.max(0, ...filledColumns(position).map(popsAfter));
  known.set(key, most);
  return most;
}

function greedyPops(start: ClawPosition, random: Random): number {
  const position = start.copy();
  while (!position.finished) {
    const [tops, columns] = [position.tops(), filledColumns(position)];
    const match = columns.find((column) => position.pick(column).popped);
    position.play(match ?? columns.find((column) => tops.includes(tops[column - 1], column)) ?? random.pick(columns));
  }
  return position.score;
}

/** Plans, and checks that every pick takes a doll, that the last one pops, and that `pops` is true. */
function checkedPlan(start: ClawPosition): { pops: number; optimal: boolean } {
  const { moves, pops, optimal } = planClaw({ board: start.board(), basket: start.basket() });
  const position = start.copy();
  const picks = moves.map((column) => {
    const pick = position.pick(column);
    position.play(column);
    return pick;
  });
  expect(picks.filter(({ doll }) => doll === null)).toEqual([]);
  expect(picks.at(-1)?.popped).not.toBe(false);
  expect(position.score - start.score).toBe(pops);
  return { pops, optimal };
}

describe("the claw planner", () => {
  it("equals brute force on small half-played boards, gaps and all, and says that it is optimal", () => {
    const boards = grids(fc.constantFrom(0, 1, 2, 3, 4, 2 ** 31 - 1), 4);
    fc.assert(
      fc.property(boards, fc.array(fc.nat(), { maxLength: 6 }), (board, picks) => {
        const position = ClawPosition.start(board, []);
        for (const pick of picks) position.play((pick % board[0].length) + 1);
        expect(checkedPlan(position)).toEqual({ pops: mostPops(position), optimal: true });
      }),
      { numRuns: runs(100) },
    );
  });

  it("proves that the official example can pop every pair", () => {
    expect(checkedPlan(ClawPosition.start(claw.examples[0].board, []))).toEqual({ pops: 12, optimal: true });
  });

  it("makes no pick when nothing can pop", () => {
    expect(planClaw({ board: [[1], [2], [1]], basket: [] })).toEqual({ moves: [], pops: 0, optimal: true });
    expect(planClaw({ board: [[0]], basket: [1, 2] })).toEqual({ moves: [], pops: 0, optimal: true });
  });

  it("unwinds a long basket as far as the first doll that has no partner", () => {
    const basket = [...Array.from({ length: 10_000 }, (_, index) => 1 + (index % 2)), 9, 2, 3];
    expect(planClaw({ board: [[1, 2, 3]], basket })).toEqual({ moves: [3, 2], pops: 4, optimal: true });
  });

  it("proves a plan for the largest board when it pops every pair", () => {
    expect(checkedPlan(randomStart(0, 30, 3)).optimal).toBe(true);
  });

  it("gives the same plan every time for a board that it cannot search in full", () => {
    const state = { board: randomStart(0, 15, 100).board(), basket: [] };
    expect(planClaw(state)).toEqual(planClaw(state));
  });

  it.each([1, 2])("pops 50% more than greedy play on large board %i, and claims no proof", (seed) => {
    const start = randomStart(seed, 30, 100);
    const { pops, optimal } = checkedPlan(start);
    expect(pops).toBeGreaterThanOrEqual(1.5 * greedyPops(start, new Random(seed)));
    expect(optimal).toBe(false);
  });
});
