import { Random } from "../random";

/** Moves are numbered from 0 and stay below this. */
export const MOST_MOVES = 32;

/** Where a plan has got to. It never changes once `play` has returned it. */
export interface SearchState {
  /** The score of a plan that stops here, or -Infinity if none may. Higher is better. */
  readonly score: number;
  /** No plan through this state scores more. Proofs rest on it. */
  readonly ceiling: number;
  /** Equal for states with the same future, and seldom for others. */
  readonly hash: number;
  /** A looser hash, equal for states so alike that a crowded beam is better off with only one of them. */
  readonly likeness: number;
}

export type OfferMove = (move: number, rating: number) => void;

/** What the search needs to know of a puzzle. */
export interface Space<State extends SearchState> {
  readonly start: State;
  /** The work done so far, in units of about a nanosecond. It is counted, not timed, so that plans are repeatable. */
  readonly work: number;
  /** Offers moves, among them one that starts a best plan. Ratings compare plans of the same length. */
  rateMoves(state: State, offer: OfferMove): void;
  play(state: State, move: number): State;
  /** Whether `a` has the same future as `b`, and has done at least as well in equally many moves. */
  supersedes(a: State, b: State): boolean;
  /** The most moves that a plan can have and beat this score. */
  horizon(score: number): number;
}

/** Fixed random numbers, to be combined with XOR into the hash of a set (Zobrist hashing). */
export function hashKeys(count: number): Int32Array {
  const random = new Random(0);
  return Int32Array.from({ length: count }, () => random.between(0, 2 ** 30 - 1));
}

export function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.every((value, index) => value === b[index]);
}
