import type { Descriptor, Puzzle } from "../puzzles/puzzle";
import { PuzzleSize, Random } from "../puzzles/random";
import { tutorFor } from "../puzzles/tutor";

/** Most faults show on a small case, which is also by far the quickest to run. */
const ROUND: readonly [PuzzleSize, number][] = [
  [PuzzleSize.SMALL, 470],
  [PuzzleSize.MEDIUM, 29],
  [PuzzleSize.LARGE, 1],
];

/** The official examples, the edge cases, and then rounds of random cases from small to large, without end. */
export function* casesFor(descriptor: Descriptor, seed: number): Generator<Puzzle, never> {
  const { cases } = tutorFor(descriptor.kind);
  const random = new Random(seed);
  for (const input of descriptor.examples) yield descriptor.create(input);
  for (const input of cases.edges(random)) yield descriptor.create(input);
  for (;;) {
    for (const [size, count] of ROUND) {
      for (let made = 0; made < count; made++) yield descriptor.create(cases.random(random, size));
    }
  }
}
