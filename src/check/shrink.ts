import { catalog } from "../puzzles/catalog";
import type { Descriptor, Puzzle } from "../puzzles/puzzle";
import { tutorFor } from "../puzzles/tutor";
import { Refusal } from "../refusal";
import type { TimeLimit } from "./time-limit";

/** Each case that is tried costs its size, and a little for the trip. This allows for hundreds of the largest. */
const MOST_WORK = 1_000_000;
const WORK_OF_A_TRIP = 100;

/**
 * Takes simpler cases that still fail, one after another, until there is none, the work is used up or the time limit
 * is reached. `fails` is asked only about cases within the original constraints.
 */
export async function shrink(
  puzzle: Puzzle,
  fails: (candidate: Puzzle) => Promise<boolean>,
  limit: TimeLimit,
): Promise<Puzzle> {
  const descriptor = catalog[puzzle.kind];
  const tried = new Set([JSON.stringify(puzzle.input)]);
  let work = 0;

  async function findSimpler(than: Puzzle, from: number): Promise<{ puzzle: Puzzle; index: number } | undefined> {
    let index = -1;
    for (const input of tutorFor(puzzle.kind).shrink(than.input)) {
      if (++index < from) continue;
      if (work > MOST_WORK || limit.isReached()) break;
      const key = JSON.stringify(input);
      if (tried.has(key)) continue;
      tried.add(key);
      work += than.size + WORK_OF_A_TRIP;
      const candidate = withinConstraints(descriptor, input);
      if (candidate && (await fails(candidate))) return { puzzle: candidate, index };
    }
    return undefined;
  }

  // The steps that just failed to help would mostly fail again, so the search goes on from where it was.
  for (let best = { puzzle, index: 0 }; ;) {
    const simpler = (await findSimpler(best.puzzle, best.index)) ?? (await findSimpler(best.puzzle, 0));
    if (!simpler) return best.puzzle;
    best = simpler;
  }
}

function withinConstraints(descriptor: Descriptor, input: unknown): Puzzle | undefined {
  try {
    const puzzle = descriptor.create(input);
    return puzzle.warnings().length === 0 ? puzzle : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
