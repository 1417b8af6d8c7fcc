import fc from "fast-check";
import { DEFAULT_CASES, stagesFor } from "../../src/check/cases";
import { shrink } from "../../src/check/shrink";
import { TimeLimit } from "../../src/check/time-limit";
import { answerOf } from "../../src/puzzles/answer";
import { catalog, puzzleKinds } from "../../src/puzzles/catalog";
import type { Puzzle } from "../../src/puzzles/puzzle";
import { PuzzleSize, Random } from "../../src/puzzles/random";
import { sourceOf } from "../../src/puzzles/source";
import { tutorFor } from "../../src/puzzles/tutor";

/** An empty script earns no warning, but the original problems have none. */
function expectWithinConstraints(puzzle: Puzzle) {
  if (puzzle.warnings().length > 0 || puzzle.start().script(0).length === 0) {
    throw new Error(`${sourceOf(puzzle)} breaks a constraint: ${JSON.stringify(puzzle.warnings())}`);
  }
}

const casesOf = (kind, seed: number, count: number) =>
  stagesFor(kind, seed, count).flatMap(({ puzzles }) => [...puzzles]);

describe.each(puzzleKinds)("%s", (kind) => {
  const descriptor = catalog[kind];
  const randomCase = (seed: number, size: PuzzleSize) =>
    descriptor.create(tutorFor(kind).cases.random(new Random(seed), size));

  test("every edge case and random case is within the original constraints", () => {
    const listed = (random: Random) =>
      (["edges", "extremes", "costly"] as const).flatMap((family) => [...tutorFor(kind).cases[family](random)]);
    fc.assert(
      fc.property(fc.nat(), (seed) => listed(new Random(seed)).map(descriptor.create).forEach(expectWithinConstraints)),
      { numRuns: 2 },
    );
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...Object.values(PuzzleSize)), (seed, size) =>
        expectWithinConstraints(randomCase(seed, size)),
      ),
      { numRuns: 150 },
    );
  });

  test("shrinking comes to an end, and tries only cases within the constraints, whichever of them fail", async () => {
    const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 6 }), async (seed, odds) => {
      const chance = new Random(seed);
      const start = randomCase(seed, PuzzleSize.SMALL);
      const fails = async (candidate: Puzzle) => (expectWithinConstraints(candidate), chance.oneIn(odds));
      const smallest = await shrink(start, fails, new TimeLimit(Infinity));
      expectWithinConstraints(smallest);
      expect(smallest.size).toBeLessThanOrEqual(start.size);
    });
    await fc.assert(property, { numRuns: 12 });
  });

  test("the official examples come first, and the seed decides the rest", () => {
    const first = (seed: number) => casesOf(kind, seed, 400).map(({ input }) => input);
    const inputs = first(1);
    expect(inputs.slice(0, descriptor.examples.length)).toEqual(descriptor.examples);
    expect(JSON.stringify(first(1))).toBe(JSON.stringify(inputs));
    expect(JSON.stringify(first(2))).not.toBe(JSON.stringify(inputs));
  });

  test("there are as many cases as were asked for, and the costly ones come last", () => {
    for (const count of [1, 100, 5_000]) {
      expect(stagesFor(kind, 1, count).reduce((sum, stage) => sum + stage.count, 0)).toBe(count);
    }
    const origins = stagesFor(kind, 1, DEFAULT_CASES).flatMap(({ origin, count }) => (count > 0 ? origin : []));
    expect(origins.indexOf("costly")).toBe(origins.length - 1);
  });
});

test.each([
  ["CLAW", 4, { moves: 4 }],
  ["WAREHOUSE", 6, { storage: 2, requests: 1 }],
  ["WALK", 4, { rectangle: 1 }],
])("a large %s case shrinks to the least that gives %d or more", async (kind, least, lengths) => {
  const large = catalog[kind].create(catalog[kind].generate(new Random(1), { size: "MEDIUM", scripted: true }));
  const fails = async (candidate: Puzzle) => (expectWithinConstraints(candidate), answerOf(candidate) >= least);
  const smallest = await shrink(large, fails, new TimeLimit(Infinity));
  expect(answerOf(smallest)).toBe(least);
  expect(smallest.size).toBeLessThan(30);
  for (const [name, length] of Object.entries(lengths)) {
    expect(smallest.input[name].length).toBeLessThanOrEqual(length + 1);
  }
});

test("shrinking stops at its time limit", async () => {
  const puzzle = catalog.CLAW.create(catalog.CLAW.examples[0]);
  expect(await shrink(puzzle, async () => true, new TimeLimit(0))).toBe(puzzle);
});
