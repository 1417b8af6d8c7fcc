import type { PuzzleBase, StateBase } from "../types";
import type { Point } from "./geometry";

export type { WalkInput } from "./walk";
export type { Point };

/** UP raises y, and RIGHT raises x. */
export type Direction = "UP" | "DOWN" | "LEFT" | "RIGHT";

export interface WalkPuzzle extends PuzzleBase<WalkState> {
  readonly rectangle: number[][];
  /** Where the character starts. */
  readonly character: Point;
  readonly item: Point;
  /** The corners of the outer outline, clockwise from the lowest of the leftmost. */
  readonly outline: Point[];
}

export interface WalkState extends StateBase {
  readonly kind: "WALK";
  /** Where the character stands. */
  readonly position: Point;
  /** The ways the outline leads from here. Empty at the item. */
  readonly directions: Direction[];
  /** Steps left by the shortest way. */
  readonly distance: number;
  /** The shortest way: here, each corner, the item. */
  readonly route: Point[];
  readonly lastMove: CharacterWalked | null;
}

export interface CharacterWalked {
  /** The steps taken, which are fewer than asked for if the item came first. */
  readonly steps: number;
  /** Where it started, each corner it turned, and where it stopped. */
  readonly path: Point[];
}
