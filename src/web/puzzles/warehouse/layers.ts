import type { Cell } from "./api";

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

export function cellsOf(rows: Layer, letter: string): Cell[] {
  return rows.flatMap((letters, y) =>
    [...letters].flatMap((other, x) => (other === letter ? { row: y + 1, column: x + 1 } : [])),
  );
}

function isAmong(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keyOf = ({ row, column }: Cell): number => (row << 16) + column;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

export function touching(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const isOther = isAmong(others);
  return cells.filter(({ row, column }) =>
    [-1, 1].some((step) => isOther({ row: row + step, column }) || isOther({ row, column: column + step })),
  );
}

export function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  const isOther = isAmong(others);
  return cells.filter((cell) => !isOther(cell));
}

export function splitByReach(rows: Layer, reachable: readonly Cell[]): Record<"reachable" | "blocked", Layer> {
  const isReachable = isAmong(reachable);
  return {
    reachable: keepWhere(rows, (_, cell) => isReachable(cell)),
    blocked: keepWhere(rows, (_, cell) => !isReachable(cell)),
  };
}

export function lettersIn(rows: Layer): string[] {
  return [...new Set(rows.join(""))].filter((letter) => letter !== EMPTY).sort();
}

export function tintOf(letter: string): number {
  return letter.charCodeAt(0) - "A".charCodeAt(0);
}
