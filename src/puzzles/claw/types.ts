import type { PuzzleBase, StateBase } from "../types";

/** A claw machine, as the original problem gives it. */
export interface ClawInput {
  /** Top row first. 0 is an empty cell, and any other number a kind of doll. */
  readonly board: readonly (readonly number[])[];
  /** The script: columns, from 1. Leave it out for free play. */
  readonly moves?: readonly number[];
}

export interface ClawPuzzle extends PuzzleBase<ClawState> {
  readonly board: number[][];
  readonly moves: number[];
}

export interface ClawState extends StateBase {
  readonly kind: "CLAW";
  /** Top row first. 0 is an empty cell. */
  readonly board: number[][];
  /** Bottom first. */
  readonly basket: number[];
  /** The doll that each column would give. Null for an empty column. */
  readonly tops: (number | null)[];
  readonly lastMove: DollPicked | null;
  /** Picks from here that pop as many dolls as could be found. */
  plan(): ClawPlan;
}

export interface DollPicked {
  readonly column: number;
  /** Null, like `row`, when the column was empty. */
  readonly doll: number | null;
  /** Counted from 1 at the top. */
  readonly row: number | null;
  /** Whether it matched the top of the basket, so that both vanished. */
  readonly popped: boolean;
}

export interface ClawPlan {
  /** The columns to pick, in order. */
  readonly moves: number[];
  /** Dolls, not pairs. */
  readonly pops: number;
  /** True only when no plan pops more. */
  readonly optimal: boolean;
}
