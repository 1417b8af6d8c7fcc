import { listOf, shorterLists } from "../lists";
import type { ClawInput } from "./claw";
import { boardOf, type Columns, columnsOf } from "./columns";

const SHORTEST_SIDE = 5;

/** A move and the doll that it takes, if any. Leaving out both keeps the other moves taking what they took. */
interface Pick {
  readonly column: number;
  readonly doll: number | undefined;
}

export function* shrinkClaw({ board, moves }: ClawInput): Generator<ClawInput> {
  const columns = columnsOf(board);
  const unpicked = columns.map((dolls) => [...dolls]);
  const picks = moves.map((column) => ({ column, doll: unpicked[column - 1].shift() }));

  if (unpicked.some((dolls) => dolls.length > 0))
    yield stacked(
      picks,
      unpicked.map(() => []),
    );
  for (const fewer of shorterLists(picks, 1)) yield stacked(fewer, unpicked);
  for (const fewer of shorterLists(moves, 1)) yield { board, moves: fewer };

  for (const kept of shorterLists(
    listOf(columns.length, (index) => index + 1),
    SHORTEST_SIDE,
  )) {
    const renumbered = moves.map((column) => kept.indexOf(column) + 1).filter((column) => column > 0);
    if (renumbered.length > 0) yield { board: boardOf(kept.map((column) => columns[column - 1])), moves: renumbered };
  }
  // Dealing the same dolls from the leftmost columns frees the others to be dropped.
  if (columns.length > SHORTEST_SIDE) {
    const side = Math.max(SHORTEST_SIDE, Math.ceil(Math.sqrt(picks.length)));
    const packed = picks.map(({ doll }, turn) => ({ doll, column: (turn % side) + 1 }));
    if (side < columns.length)
      yield stacked(
        packed,
        listOf(side, () => []),
      );
  }

  const kinds = [...new Set(columns.flat())].sort((a, b) => a - b);
  if (kinds.some((kind, index) => kind !== index + 1)) {
    yield { board: board.map((row) => row.map((doll) => kinds.indexOf(doll) + 1)), moves };
  }
  for (const [index, dolls] of columns.entries()) {
    for (const fewer of shorterLists(dolls, 0)) yield { board: boardOf(columns.with(index, fewer)), moves };
  }
}

/** Puts the dolls that are picked on top of those that are not. */
function stacked(picks: readonly Pick[], unpicked: Columns): ClawInput {
  const columns = unpicked.map((below, index) => [
    ...picks.flatMap(({ column, doll }) => (column === index + 1 && doll ? doll : [])),
    ...below,
  ]);
  return { board: boardOf(columns), moves: picks.map(({ column }) => column) };
}
