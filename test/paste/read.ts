import { onlyPuzzleOf, readPasted } from "../../src/paste/read-pasted";
import { sourceOf } from "../../src/puzzles/source";

export const readOnePasted = (text: string) => onlyPuzzleOf(readPasted(text));

/** Each puzzle's source and, after an arrow, the answer that the text expects. */
export function read(text: string): string[] {
  return readPasted(text).map(
    (pasted) => sourceOf(pasted.create()) + (pasted.expected === null ? "" : ` -> ${pasted.expected}`),
  );
}
