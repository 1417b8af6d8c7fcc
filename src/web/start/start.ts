import type { PuzzleKind } from "../../puzzles/rules";
import { createSession } from "../api/commands";
import type { PuzzleInput } from "../api/graphql";
import { viewOf } from "../puzzles/views";
import { openWhenMade } from "../ui/message";

/** Starts a session, titled by its puzzle and where that came from. */
export function start(kind: PuzzleKind, origin: string, puzzle: PuzzleInput): void {
  openWhenMade(createSession(puzzle, `${viewOf(kind).words.name} · ${origin}`));
}
