import { checkLimit, limits } from "../limits";
import { badInput, quote, Refusal } from "../refusal";
import { catalog } from "./catalog";
import type { Position, Puzzle } from "./puzzle";

/** Gives a move of any shape as it will be stored, or refuses it. */
export function checkMove(puzzle: Puzzle, move: unknown, position: () => Position): unknown {
  return puzzle.checkMove(catalog[puzzle.kind].moveSchema(move, ["move"]), position);
}

/** Plays moves that are written as text on a copy of `from`. A refusal names the move and its number in the list. */
export function playWritten(
  puzzle: Puzzle,
  from: Position,
  written: readonly string[],
): { moves: unknown[]; position: Position } {
  checkLimit(written.length, limits.sessionEvents, "moves in the list");
  const descriptor = catalog[puzzle.kind];
  const position = from.copy();
  const moves = written.map((text, index) => {
    try {
      const read = descriptor.readMove(inCapitals(text.trim()));
      if (read === undefined) throw badInput(descriptor.notation);
      const move = checkMove(puzzle, read, () => position);
      position.play(move);
      return move;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.code, `Move ${index + 1} of the list, ${quote(text)}, is refused. ${error.message}`, {
        reason: "BAD_MOVE",
        ...error.details,
        move: index + 1,
      });
    }
  });
  return { moves, position };
}

/** Only A to Z change case, because `toUpperCase` would turn "ß" into the crane request "SS". */
function inCapitals(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}
