export interface ClawTask {
  readonly board: readonly (readonly number[])[];
  /** Bottom first. */
  readonly basket: readonly number[];
}

/** A claw game as the planner sees it: no gaps, and kinds numbered from 0 so that they can index arrays. */
export interface Stacks {
  /** Each column's dolls, bottom first. */
  readonly columns: readonly (readonly number[])[];
  /** The dolls of the basket that could yet pop, bottom first. */
  readonly basket: readonly number[];
  /** For each kind, where its dolls are. `level` counts the dolls underneath. */
  readonly cellsByKind: readonly (readonly { column: number; level: number }[])[];
}

export function readStacks({ board, basket }: ClawTask): Stacks {
  const dolls = [...new Set(board.flat())].filter((doll) => doll !== 0);
  const kindOf = new Map(dolls.map((doll, kind) => [doll, kind]));
  const columns = board[0].map((_, column) => board.flatMap((row) => kindOf.get(row[column]) ?? []).reverse());

  const cellsByKind = dolls.map((): { column: number; level: number }[] => []);
  columns.forEach((kinds, column) => kinds.forEach((kind, level) => cellsByKind[kind].push({ column, level })));

  // Each doll in the basket needs its own partner from the board. One that has none shuts in all those below it.
  const partners = cellsByKind.map((cells) => cells.length);
  const poppable: number[] = [];
  for (const doll of basket.toReversed()) {
    const kind = kindOf.get(doll);
    if (kind === undefined || partners[kind] === 0) break;
    partners[kind]--;
    poppable.push(kind);
  }
  return { columns, basket: poppable.reverse(), cellsByKind };
}
