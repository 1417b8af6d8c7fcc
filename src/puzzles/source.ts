import type { Puzzle } from "./puzzle";

/** The arguments of the original problem's function, on one line. */
export function sourceOf(puzzle: Puzzle): string {
  return Object.values(puzzle.input)
    .map((argument) => JSON.stringify(argument))
    .join(", ");
}
