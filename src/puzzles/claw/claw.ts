import { checkLimit, limits } from "../../limits";
import { badInput } from "../../refusal";
import { checkGrid, findCell } from "../grid";
import type { Puzzle } from "../puzzle";
import { type Warning, warningsFrom } from "../warnings";
import { ClawPosition } from "./position";
import type * as types from "./types";

export type ClawInput = Required<types.ClawInput>;

export class Claw implements Puzzle<ClawInput, number> {
  readonly kind = "CLAW";
  readonly input: ClawInput;
  readonly size: number;
  private readonly width: number;

  constructor({ board, moves }: ClawInput) {
    checkLimit(moves.length, limits.scriptMoves, "moves", "SCRIPT_TOO_LONG");
    this.width = checkGrid("board", board);
    this.size = board.length * this.width + moves.length;
    this.input = { board, moves };

    const negative = findCell(board, (value) => value < 0);
    if (negative) {
      throw badInput(
        `Row ${negative.row}, column ${negative.column} of board is ${negative.value}. ` +
          "A cell holds 0 when it is empty, or a positive number for a doll.",
        { reason: "BAD_CELL", row: negative.row, column: negative.column },
      );
    }
    const stray = moves.findIndex((column) => !this.hasColumn(column));
    if (stray !== -1) throw this.offTheBoard(moves[stray], stray + 1);
  }

  warnings(): Warning[] {
    const { board, moves } = this.input;
    const large = findCell(board, (value) => value > 100);
    const floating = findCell(board, (value, row, column) => value !== 0 && board[row + 1]?.[column] === 0);
    return warningsFrom({
      BOARD_SIZE:
        (board.length !== this.width || this.width < 5 || this.width > 30) &&
        `The board is ${board.length} × ${this.width}. The original problem's is square, 5 to 30 a side.`,
      SCRIPT_LENGTH: moves.length > 1000 && `There are ${moves.length} moves. The original problem has at most 1,000.`,
      VALUE_RANGE:
        large && `Row ${large.row}, column ${large.column} is ${large.value}. The original problem has 0 to 100.`,
      FLOATING_DOLLS:
        floating &&
        `The doll at row ${floating.row}, column ${floating.column} has a gap under it. The original problem has none.`,
    });
  }

  start(): ClawPosition {
    return ClawPosition.start(this.input.board, this.input.moves);
  }

  checkMove(column: number): number {
    if (!this.hasColumn(column)) throw this.offTheBoard(column);
    return column;
  }

  private hasColumn(column: number): boolean {
    return column >= 1 && column <= this.width;
  }

  private offTheBoard(column: number, move?: number): Error {
    const subject = move ? `Move ${move}` : "The move";
    return badInput(`${subject} names column ${column}, but the board's columns are 1 to ${this.width}.`, {
      reason: "BAD_MOVE",
      move,
    });
  }
}
