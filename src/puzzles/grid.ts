import { checkLimit, limits } from "../limits";
import { badInput } from "../refusal";

/** Counted from 1, from the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Returns the width of a grid, refusing one that is empty, ragged or too large. */
export function checkGrid(name: string, rows: readonly ArrayLike<unknown>[]): number {
  checkLimit(rows.length, limits.boardSide, `rows in ${name}`, "BOARD_TOO_LARGE");
  const width = rows[0]?.length ?? 0;
  checkLimit(width, limits.boardSide, `columns in ${name}`, "BOARD_TOO_LARGE");

  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged !== -1) {
    throw badInput(
      `Row ${ragged + 1} of ${name} is ${rows[ragged].length} long, but row 1 is ${width} long. ` +
        "Every row must be the same length.",
      { reason: "RAGGED_ROWS", row: ragged + 1 },
    );
  }
  if (width === 0) {
    throw badInput(`The ${name} is empty. It needs at least one row and one column.`, { reason: "EMPTY_BOARD" });
  }
  return width;
}

/** The first cell, in reading order, that passes the test. */
export function findCell<Value>(
  rows: readonly ArrayLike<Value>[],
  test: (value: Value, rowIndex: number, columnIndex: number) => boolean,
): (Cell & { value: Value }) | undefined {
  for (const [rowIndex, row] of rows.entries()) {
    for (let columnIndex = 0; columnIndex < row.length; columnIndex++) {
      const value = row[columnIndex];
      if (test(value, rowIndex, columnIndex)) return { row: rowIndex + 1, column: columnIndex + 1, value };
    }
  }
  return undefined;
}

/** Makes a quick test of whether a cell is one of these. */
export function isAmong(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keyOf = ({ row, column }: Cell): number => (row << 16) + column;
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}
