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

export function splitByReach(rows: Layer, reachable: readonly Cell[]): Record<"reachable" | "blocked", Layer> {
  const indexOf = ({ row, column }: Cell): number => row * rows[0].length + column;
  const indexes = new Set(reachable.map(indexOf));
  return {
    reachable: keepWhere(rows, (_, cell) => indexes.has(indexOf(cell))),
    blocked: keepWhere(rows, (_, cell) => !indexes.has(indexOf(cell))),
  };
}

export function lettersIn(rows: Layer): string[] {
  return [...new Set(rows.join(""))].filter((letter) => letter !== EMPTY).sort();
}

export function tintOf(letter: string): number {
  return letter.charCodeAt(0) - "A".charCodeAt(0);
}
