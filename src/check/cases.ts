import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { PuzzleSize, Random } from "../puzzles/random";
import { tutorFor } from "../puzzles/tutor";

export const DEFAULT_CASES = 1_200;
/** These are shares of the random cases. Most faults show on a small case, which is also the quickest to run. */
const MEDIUM_SHARE = 0.27;
const LARGE_SHARE = 0.13;

/** The user's own cases are given. The costly ones are made to be slow, and the small and large ones to be got wrong. */
export type Origin = "given" | "small" | "large" | "costly";

/** Cases of about one size. */
export interface Stage {
  readonly origin: Origin;
  readonly count: number;
  readonly puzzles: Iterable<Puzzle>;
}

/**
 * Exactly `count` cases, from small to large, so that a fault is met on a small case and slowness hides no wrong answer.
 * The random ones make up whatever number the others leave.
 */
export function stagesFor(kind: PuzzleKind, seed: number, count: number): Stage[] {
  const descriptor = catalog[kind];
  const { cases } = tutorFor(kind);
  const random = new Random(seed);
  const edges = [...descriptor.examples, ...cases.edges(random)];
  const extremes = [...cases.extremes(random)];
  const costly = [...cases.costly(random)];

  let left = count;
  const stage = (origin: Origin, wanted: number, inputAt: (index: number) => unknown): Stage => {
    const taken = Math.min(wanted, left);
    left -= taken;
    function* puzzles(): Generator<Puzzle> {
      for (let index = 0; index < taken; index++) yield descriptor.create(inputAt(index));
    }
    return { origin, count: taken, puzzles: puzzles() };
  };
  const listed = (origin: Origin, inputs: readonly unknown[]): Stage =>
    stage(origin, inputs.length, (index) => inputs[index]);
  const drawn = (origin: Origin, size: PuzzleSize, wanted: number): Stage => {
    // With a generator of its own, a stage that is cut short changes no other.
    const own = new Random(random.between(0, 2 ** 31));
    return stage(origin, wanted, () => cases.random(own, size));
  };

  const randomCount = Math.max(0, count - edges.length - extremes.length - costly.length);
  const [medium, large] = [MEDIUM_SHARE, LARGE_SHARE].map((share) => Math.floor(share * randomCount));
  return [
    listed("small", edges),
    drawn("small", PuzzleSize.SMALL, randomCount - medium - large),
    drawn("small", PuzzleSize.MEDIUM, medium),
    drawn("large", PuzzleSize.LARGE, large),
    listed("large", extremes),
    listed("costly", costly),
  ];
}
