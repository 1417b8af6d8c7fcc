import type { Position } from "../puzzle";
import type { DollPicked } from "./types";

type Board = readonly (readonly number[])[];

/** A linked stack, so that copies of a position share their basket. */
interface Basket {
  readonly doll: number;
  readonly below: Basket | null;
}

/** Dolls never move, so the board stays as it was given and each column only remembers how far down it is emptied. */
export class ClawPosition implements Position<number> {
  private constructor(
    private readonly initial: Board,
    private readonly moves: readonly number[],
    /** The index of each column's top doll, or the board's height when it has none. */
    private readonly topRows: number[],
    private basketTop: Basket | null,
    public score: number,
  ) {}

  static start(board: Board, moves: readonly number[]): ClawPosition {
    const topRows = board[0].map((_, columnIndex) => firstDollFrom(board, 0, columnIndex));
    return new ClawPosition(board, moves, topRows, null, 0);
  }

  get finished(): boolean {
    return this.topRows.every((row) => row === this.initial.length);
  }

  copy(): ClawPosition {
    return new ClawPosition(this.initial, this.moves, this.topRows.slice(), this.basketTop, this.score);
  }

  play(column: number): void {
    const { doll, row } = this.pick(column);
    if (doll === null || row === null) return;
    this.topRows[column - 1] = firstDollFrom(this.initial, row, column - 1);
    if (this.basketTop?.doll === doll) {
      this.basketTop = this.basketTop.below;
      this.score += 2;
    } else {
      this.basketTop = { doll, below: this.basketTop };
    }
  }

  script(moveCount: number): readonly number[] {
    return this.moves.slice(moveCount);
  }

  draw(): string {
    const rows = this.board();
    const columnNumbers = this.topRows.map((_, index) => index + 1);
    const width = String(Math.max(columnNumbers.length, ...rows.map((row) => Math.max(...row)))).length;
    const line = (values: readonly number[]): string =>
      values.map((value) => String(value || ".").padStart(width)).join(" ");
    const heading = line(columnNumbers);
    const basket = this.basket().join(" ") || "empty";
    return [heading, "-".repeat(heading.length), ...rows.map(line), `basket: ${basket}`].join("\n");
  }

  /** What a pick would do. */
  pick(column: number): Omit<DollPicked, "column"> {
    const rowIndex = this.topRows[column - 1];
    if (rowIndex === this.initial.length) return { doll: null, row: null, popped: false };
    const doll = this.initial[rowIndex][column - 1];
    return { doll, row: rowIndex + 1, popped: doll === this.basketTop?.doll };
  }

  /** The rows are pushed together, because `map` gives a kind of array that V8 writes as JSON several times slower. */
  board(): number[][] {
    return this.initial.map((dolls, rowIndex) => {
      const row: number[] = [];
      for (let column = 0; column < dolls.length; column++)
        row.push(rowIndex < this.topRows[column] ? 0 : dolls[column]);
      return row;
    });
  }

  /** Bottom first. */
  basket(): number[] {
    const dolls: number[] = [];
    for (let link = this.basketTop; link; link = link.below) dolls.push(link.doll);
    return dolls.reverse();
  }

  tops(): (number | null)[] {
    return this.topRows.map((_, index) => this.pick(index + 1).doll);
  }
}

function firstDollFrom(board: Board, rowIndex: number, columnIndex: number): number {
  let row = rowIndex;
  while (row < board.length && board[row][columnIndex] === 0) row++;
  return row;
}
