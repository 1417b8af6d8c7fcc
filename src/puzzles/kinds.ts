// The list of puzzles. The library exports every type that this file does, and so the list itself is the default export.
import type { PuzzleKind } from "./catalog";
import { claw } from "./claw/descriptor";
import type { ClawInput, ClawPuzzle } from "./claw/types";
import type { RandomPuzzleInput } from "./types";
import { walk } from "./walk/descriptor";
import type { WalkInput, WalkPuzzle } from "./walk/types";
import { warehouse } from "./warehouse/descriptor";
import type { WarehouseInput, WarehousePuzzle } from "./warehouse/types";

export default { WAREHOUSE: warehouse, CLAW: claw, WALK: walk };

export type * from "./warehouse/types";
export type * from "./claw/types";
export type * from "./walk/types";

/** A puzzle as it was set, before any move. `kind` tells the types apart. */
export type Puzzle = WarehousePuzzle | ClawPuzzle | WalkPuzzle;

/** A puzzle, given in exactly one of these ways. */
export type PuzzleInput =
  | { readonly example: string }
  | { readonly random: RandomPuzzleInput }
  | { readonly kind: PuzzleKind; readonly source: string }
  | { readonly warehouse: WarehouseInput }
  | { readonly claw: ClawInput }
  | { readonly walk: WalkInput };
