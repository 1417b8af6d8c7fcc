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
  const onlyPicked = (some: readonly Pick[], side: number): ClawInput =>
    stackPicks(some, new Array<number[]>(side).fill([]));

  if (unpicked.some((dolls) => dolls.length > 0)) yield onlyPicked(picks, columns.length);
  for (const fewer of shorterLists(picks, 1)) yield stackPicks(fewer, unpicked);
  for (const fewer of shorterLists(moves, 1)) yield { board, moves: fewer };

  const numbers = listOf(columns.length, (index) => index + 1);
  for (const kept of shorterLists(numbers, SHORTEST_SIDE)) {
    const renumbered = moves.map((column) => kept.indexOf(column) + 1).filter((column) => column > 0);
    if (renumbered.length > 0) yield { board: boardOf(kept.map((column) => columns[column - 1])), moves: renumbered };
  }
  // The same dolls, in the same order, may fit on a smaller board if they are dealt evenly over its columns.
  const side = Math.max(SHORTEST_SIDE, Math.ceil(Math.sqrt(picks.length)));
  const dealt = picks.map(({ doll }, turn) => ({ doll, column: (turn % side) + 1 }));
  if (side < columns.length) yield onlyPicked(dealt, side);

  const kinds = [...new Set(columns.flat())].sort((a, b) => a - b);
  if (kinds.some((kind, index) => kind !== index + 1)) {
    yield { board: board.map((row) => row.map((doll) => kinds.indexOf(doll) + 1)), moves };
  }
  for (const [index, dolls] of columns.entries()) {
    for (const fewer of shorterLists(dolls, 0)) yield { board: boardOf(columns.with(index, fewer)), moves };
  }
}

/** Puts the dolls that are picked on top of those that are not. */
function stackPicks(picks: readonly Pick[], unpicked: Columns): ClawInput {
  const columns = unpicked.map((below, index) => [
    ...picks.flatMap(({ column, doll }) => (column === index + 1 && doll ? doll : [])),
    ...below,
  ]);
  return { board: boardOf(columns), moves: picks.map(({ column }) => column) };
}
