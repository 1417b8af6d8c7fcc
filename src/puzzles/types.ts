// These types, and those in each puzzle's types.ts, are public. The GraphQL schema describes the same fields.
import type { PuzzleKind } from "./catalog";

/** A generated puzzle that meets every constraint of the original problem. */
export interface RandomPuzzleInput {
  readonly kind: PuzzleKind;
  /** Within a release, the same seed gives the same puzzle. Left out, each call differs. */
  readonly seed?: number | null;
  /** The default is `"SMALL"`. */
  readonly size?: "SMALL" | "MEDIUM" | "LARGE";
  /** False leaves out the requests or moves, for free play. */
  readonly scripted?: boolean;
}

/** A constraint of the original problem that an input breaks while still having one clear answer. */
export interface Warning {
  readonly code: string;
  readonly message: string;
}

/** What every kind of puzzle has. */
export interface PuzzleBase<State extends StateBase> {
  readonly kind: State["kind"];
  /** What the original problem asks for: the score once the script is played from the start. */
  readonly answer: number;
  readonly warnings: Warning[];
  /** The arguments of the original problem's function, in order, on one line. */
  readonly source: string;
  /** How to play, what the score is, what to aim for and how moves are written. */
  readonly rules: string;
  /** The state before any move. */
  readonly start: State;
}

/** What every kind of state has. A state never changes, and each list that it gives is the reader's own copy. */
export interface StateBase {
  readonly kind: PuzzleKind;
  /** Containers left, dolls popped, or steps walked. */
  readonly score: number;
  readonly moveCount: number;
  /** How many scripted moves remain from here. */
  readonly scriptLeft: number;
  /** Nothing is left to take, or the item is reached. */
  readonly finished: boolean;
  /** A drawing for terminals and language models. Its layout may change. */
  readonly text: string;
  /** Every single move that would change the board, such as "A", "AA", "3" or "UP". Empty when finished. */
  readonly legalMoves: string[];
  /** The moves that led here from the start, oldest first. */
  readonly playedMoves: string[];
  /** What the last of those moves did. Null at the start. */
  readonly lastMove: object | null;
  /** The state that these moves lead to. It throws if one is refused. */
  after(moves: readonly string[]): this;
  /** The best way on from here that could be found: the moves of `plan`, or the shortest walk. */
  plannedMoves(): string[];
}
