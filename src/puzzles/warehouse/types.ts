import type { Cell } from "../grid";
import type { PuzzleBase, StateBase } from "../types";

export type { Cell };

/** A warehouse, as the original problem gives it. */
export interface WarehouseInput {
  /** Rows of letters, top row first. A dot is an empty cell. */
  readonly storage: readonly string[];
  /** The script. Leave it out for free play. */
  readonly requests?: readonly string[];
}

export interface WarehousePuzzle extends PuzzleBase<WarehouseState> {
  readonly storage: string[];
  readonly requests: string[];
}

export interface WarehouseState extends StateBase {
  readonly kind: "WAREHOUSE";
  /** Top row first. A dot is an empty cell. */
  readonly rows: string[];
  /** The containers that the forklift can reach now, in reading order. */
  readonly reachable: Cell[];
  /** The empty cells that no path joins to the outside, in reading order. */
  readonly sealed: Cell[];
  /** Every request that would remove something now. */
  readonly options: RequestOption[];
  readonly lastMove: RequestApplied | null;
  /** A way to empty the warehouse from here with the forklift alone, in as few requests as could be found. */
  plan(): WarehousePlan;
}

export interface RequestOption {
  readonly request: string;
  /** How many containers it would take. */
  readonly removes: number;
}

export interface RequestApplied {
  readonly request: string;
  readonly machine: "FORKLIFT" | "CRANE";
  /** The containers taken, in reading order. */
  readonly removed: Cell[];
}

export interface WarehousePlan {
  readonly requests: string[];
  /** True only when no shorter forklift-only plan exists. */
  readonly optimal: boolean;
}
