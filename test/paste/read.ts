import { findPuzzles, onlyPuzzleOf, readPasted } from "../../src/paste/read-pasted";
import { sourceOf } from "../../src/puzzles/source";
import { Refusal } from "../../src/refusal";

export const readOnePasted = (text: string) => onlyPuzzleOf(readPasted(text));

/** Each puzzle's source and, after an arrow, the answer that the text expects. */
export function read(text: string): string[] {
  return readPasted(text).map(
    (pasted) => sourceOf(pasted.create()) + (pasted.expected === null ? "" : ` -> ${pasted.expected}`),
  );
}

/** What the reader makes of a text before a puzzle's own rules check it. A text refused whole gives one refusal. */
export function attempt(
  text: string,
): { refused: boolean; line?: number; expected?: number | null; input?: unknown }[] {
  try {
    return findPuzzles(text).map(({ line, expected, puzzle }) => ({
      line,
      expected,
      refused: "code" in puzzle,
      ...puzzle,
    }));
  } catch (error) {
    if (error instanceof Refusal) return [{ refused: true }];
    throw error;
  }
}
