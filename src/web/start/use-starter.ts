import type { PuzzleInput, PuzzleKind } from "../api/graphql";
import { createSession } from "../api/lifecycle";
import { viewOf } from "../puzzles/views";
import { useOpener } from "../ui/use-opener";

/** Starts a session, titled by its puzzle and where that came from. */
export function useStarter(): (kind: PuzzleKind, origin: string, puzzle: PuzzleInput) => void {
  const open = useOpener();
  return (kind, origin, puzzle) => open(() => createSession(puzzle, `${viewOf(kind).words.name} · ${origin}`));
}
