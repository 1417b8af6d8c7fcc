import { isAmong } from "../../../puzzles/grid";
import type { Cell, WarehousePuzzle } from "../../../puzzles/rules";
import { cellsOf } from "../../../puzzles/warehouse/describe-move";
import type { Scene } from "../view";

/** Some of a warehouse's containers, each in its place. All other places hold a dot. */
export type Layer = readonly string[];

export const EMPTY = ".";

export function keepWhere(rows: Layer, keep: (letter: string, cell: Cell) => boolean): Layer {
  return rows.map((letters, y) =>
    Array.from(letters, (letter, x) => (keep(letter, { row: y + 1, column: x + 1 }) ? letter : EMPTY)).join(""),
  );
}

export function letterAt(rows: Layer, { row, column }: Cell): string | undefined {
  const letter = rows[row - 1]?.[column - 1];
  return letter === EMPTY ? undefined : letter;
}

/** What a scene's floor is drawn from. */
export interface Layers {
  readonly rows: Layer;
  readonly reachable: Layer;
  readonly blocked: Layer;
  readonly sealed: readonly Cell[];
  /** What the last request took, both as cells and as a layer, and what it left of its letter. */
  readonly last?: { readonly removed: readonly Cell[]; readonly taken: Layer; readonly stayed: readonly Cell[] };
}

export function layersOf({ state, before }: Scene<WarehousePuzzle>): Layers {
  const { rows, sealed } = state;
  const isReachable = isAmong(state.reachable);
  const move = before && state.lastMove;
  return {
    rows,
    reachable: keepWhere(rows, (_, cell) => isReachable(cell)),
    blocked: keepWhere(rows, (_, cell) => !isReachable(cell)),
    sealed,
    last: move
      ? {
          removed: move.removed,
          taken: keepWhere(before.rows, (_, cell) => !letterAt(rows, cell)),
          stayed: cellsOf(rows, move.request[0]),
        }
      : undefined,
  };
}

export function lettersIn(rows: Layer): string[] {
  return [...new Set(rows.join(""))].filter((letter) => letter !== EMPTY).sort();
}

export function tintOf(letter: string): number {
  return letter.charCodeAt(0) - "A".charCodeAt(0);
}
