import { answerOf } from "../../src/puzzles/answer";
import { Claw } from "../../src/puzzles/claw/claw";
import { generateClaw } from "../../src/puzzles/claw/generate";
import { PuzzleSize, Random } from "../../src/puzzles/random";
import { generateWalk } from "../../src/puzzles/walk/generate";
import { Walk } from "../../src/puzzles/walk/walk";
import { generateWarehouse } from "../../src/puzzles/warehouse/generate";
import { Warehouse } from "../../src/puzzles/warehouse/warehouse";
import { expectDistinctAndClean } from "./generated";

const SIZES = Object.values(PuzzleSize);

const warehouse = (seed: number, size: PuzzleSize, scripted = true): Warehouse =>
  new Warehouse(generateWarehouse(new Random(seed), { size, scripted }));
const claw = (seed: number, size: PuzzleSize, scripted = true): Claw =>
  new Claw(generateClaw(new Random(seed), { size, scripted }));
const walk = (seed: number, size: PuzzleSize, scripted = true): Walk =>
  new Walk(generateWalk(new Random(seed), { size, scripted }));

/** The share of 100 seeds that pass. */
function share(test: (seed: number) => boolean): number {
  return Array.from({ length: 100 }, (_, seed) => seed).filter(test).length / 100;
}

describe.each(Object.entries({ warehouse, claw, walk }))("the %s generator", (_, generate) => {
  it.each(SIZES)("gives 50 neighbouring seeds 50 different %s puzzles with no warnings", (size) => {
    expectDistinctAndClean(Array.from({ length: 50 }, (_, index) => generate(index - 25, size)));
  });

  it.each([-(2 ** 31), 0, 2 ** 31 - 1])("repeats seed %i, with the same board whether scripted or not", (seed) => {
    const { input } = generate(seed, PuzzleSize.MEDIUM);
    expect(generate(seed, PuzzleSize.MEDIUM).input).toEqual(input);
    const noScript = { ...("requests" in input && { requests: [] }), ...("moves" in input && { moves: [] }) };
    expect(generate(seed, PuzzleSize.MEDIUM, false).input).toEqual({ ...input, ...noScript });
  });
});

it("makes LARGE puzzles as large as the original problems allow", () => {
  const { storage, requests } = warehouse(0, PuzzleSize.LARGE).input;
  expect([storage.length, storage[0].length, requests.length]).toEqual([50, 50, 100]);
  const { board, moves } = claw(0, PuzzleSize.LARGE).input;
  expect([board.length, board[0].length, moves.length]).toEqual([30, 30, 1_000]);
  const { rectangle } = walk(0, PuzzleSize.LARGE).input;
  expect([rectangle.length, Math.min(...rectangle.flat()), Math.max(...rectangle.flat())]).toEqual([4, 1, 50]);
});

describe.each(SIZES)("%s puzzles are worth playing:", (size) => {
  it("most warehouse scripts seal a hole and later open it, and all leave containers", () => {
    expect(share((seed) => opensSealedHole(warehouse(seed, size)))).toBeGreaterThan(0.75);
    expect(share((seed) => answerOf(warehouse(seed, size)) > 0)).toBe(1);
  });

  it("nearly every claw script pops dolls", () => {
    expect(share((seed) => answerOf(claw(seed, size)) > 0)).toBeGreaterThan(0.95);
  });

  it("most outlines have a notch, and many shapes a hole", () => {
    expect(share((seed) => hasNotch(walk(seed, size)))).toBeGreaterThan(0.8);
    expect(share((seed) => hasHole(walk(seed, size)))).toBeGreaterThan(0.25);
  });
});

function opensSealedHole(puzzle: Warehouse): boolean {
  const position = puzzle.start();
  return puzzle.input.requests.some((request) => {
    const sealed = position.sealed().length;
    position.play(request);
    return position.sealed().length < sealed;
  });
}

/** Only a notch makes an outline longer than the box round it. */
function hasNotch({ outline }: Walk): boolean {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return outline.length > 2 * (spread(outline.corners.map(({ x }) => x)) + spread(outline.corners.map(({ y }) => y)));
}

/** The outline goes round more squares than the rectangles cover. */
function hasHole({ input, outline: { corners } }: Walk): boolean {
  const covered = new Set<number>();
  for (const [left, bottom, right, top] of input.rectangle) {
    for (let x = left; x < right; x++) for (let y = bottom; y < top; y++) covered.add(100 * x + y);
  }
  const enclosed = corners.reduce(
    (area, { x, y }, index) => area + y * (corners[(index + 1) % corners.length].x - x),
    0,
  );
  return enclosed > covered.size;
}
