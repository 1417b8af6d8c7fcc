import type { PuzzleInput, PuzzleKind } from "../api/graphql";
import { createSession } from "../api/lifecycle";
import { submit } from "../api/outbox";
import { viewOf } from "../puzzles/views";
import { openWhenMade, showFailure } from "../ui/message";

/** Starts a session, titled by its puzzle and where that came from. */
export function start(kind: PuzzleKind, origin: string, puzzle: PuzzleInput): void {
  openWhenMade(submit(createSession(puzzle, `${viewOf(kind).words.name} · ${origin}`))).catch(showFailure);
}
