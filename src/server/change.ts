// These types are public.
import type { Puzzle, PuzzleState } from "../puzzles/rules";

/** What a mutation did to a session. */
export interface Change {
  /** The name of the mutation's field, such as "play" or "stepWalk". */
  readonly mutation: string;
  readonly sessionId: string;
  /** The version that the mutation brought the session to. With `sessionId`, it tells a repeat from a new change. */
  readonly version: number;
  /** The caller's player, or null for a guest. */
  readonly playerId: string | null;
  /** The caller's id as the app's own login gave it, or null for anyone else. */
  readonly userId: string | number | null;
  readonly puzzle: Puzzle;
  /** Where play stood at `version`. */
  readonly state: PuzzleState;
}

/**
 * Hears of a change once it is stored, and the caller's answer waits for it. If it throws or takes over 3 seconds,
 * the caller gets `UNAVAILABLE`, and a repeat with the same `idempotencyKey` calls it again.
 */
export type OnChange = (change: Change) => unknown;
