import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { createPuzzle } from "../puzzles/rules";
import { sourceOf } from "../puzzles/source";
import { tutorFor } from "../puzzles/tutor";
import type { Language } from "../puzzles/words";

export interface ToldCase {
  readonly start: string;
  /** A line for each move of the script, with the answer so far. */
  readonly moves: readonly string[];
  /** A drawing of what is left after the script, unless play is over. */
  readonly end?: string;
}

/** Draws a case and plays it through, in the sentences that the page uses too. */
export function tellCase(played: Puzzle, language: Language): ToldCase {
  const { kind } = played;
  const tutor = tutorFor(kind);
  const puzzle = createPuzzle({ kind, source: sourceOf(played) });
  const draw = (state: typeof puzzle.start): string => tutor.draw?.(puzzle, state, language) ?? state.text;

  const script = played
    .start()
    .script(0)
    .map((move) => catalog[kind].writeMove(move));
  const width = Math.max(...script.map((move) => move.length));
  let after = puzzle.start;
  const moves = script.map((move, index) => {
    const before = after;
    after = before.after([move]);
    const number = String(index + 1).padStart(String(script.length).length);
    const sentence = tutor.describeMove({ puzzle, before, after }, language);
    return `${number}. ${move.padEnd(width)}  ${sentence} → ${after.score}`;
  });
  return { start: draw(puzzle.start), moves, end: after.finished ? undefined : draw(after) };
}
