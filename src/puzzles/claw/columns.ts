import { listOf } from "../lists";
import type { ClawInput } from "./claw";

/** Each column's dolls, from the top down. Any such list makes a square board with no gaps. */
export type Columns = readonly (readonly number[])[];

export function columnsOf(board: ClawInput["board"]): number[][] {
  return board[0].map((_, index) => board.map((row) => row[index]).filter((doll) => doll !== 0));
}

/** A column that is too tall for the board loses its lowest dolls. */
export function boardOf(columns: Columns): number[][] {
  const side = columns.length;
  return listOf(side, (row) => columns.map((dolls) => dolls[row - Math.max(0, side - dolls.length)] ?? 0));
}
