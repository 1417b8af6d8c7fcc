import type { Cell } from "../grid";
import type { Position } from "../puzzle";
import { Machine, machineFor } from "./request";
import type { RequestOption } from "./types";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// A cell is one byte: a letter's index, with EXPOSED added once the forklift can reach it, or one of two kinds of empty.
const EXPOSED = 32;
const SEALED = 64;
const OUTSIDE = 65;

/** What all positions of one warehouse share. Cells are numbered in reading order, with a border all round. */
interface Layout {
  readonly stride: number;
  readonly cellsByLetter: readonly (readonly number[])[];
  readonly requests: readonly string[];
}

/**
 * The outside only ever grows, so it is kept between requests, with a list of the containers on its edge.
 * Each cell is exposed, emptied and flooded at most once: a whole script costs cells + requests.
 */
export class WarehousePosition implements Position<string> {
  private constructor(
    private readonly layout: Layout,
    private readonly contents: Uint8Array,
    private readonly exposedByLetter: number[][],
    private readonly leftByLetter: number[],
  ) {}

  static start(storage: readonly string[], requests: readonly string[]): WarehousePosition {
    const stride = storage[0].length + 2;
    const contents = new Uint8Array(stride * (storage.length + 2)).fill(SEALED);
    const cellsByLetter = Array.from(LETTERS, (): number[] => []);
    for (const [rowIndex, row] of storage.entries()) {
      for (let columnIndex = 0; columnIndex < row.length; columnIndex++) {
        if (row[columnIndex] === ".") continue;
        const cell = (rowIndex + 1) * stride + columnIndex + 1;
        contents[cell] = letterAt(row, columnIndex);
        cellsByLetter[contents[cell]].push(cell);
      }
    }

    const position = new WarehousePosition(
      { stride, cellsByLetter, requests },
      contents,
      cellsByLetter.map(() => []),
      cellsByLetter.map((all) => all.length),
    );
    // The border starts out sealed, and one flood from its corner opens it and whatever joins it.
    position.flood([0]);
    return position;
  }

  get score(): number {
    return this.leftByLetter.reduce((sum, left) => sum + left);
  }

  get finished(): boolean {
    return this.score === 0;
  }

  copy(): WarehousePosition {
    const exposedByLetter = this.exposedByLetter.map((exposed) => exposed.slice());
    return new WarehousePosition(this.layout, this.contents.slice(), exposedByLetter, this.leftByLetter.slice());
  }

  play(request: string): void {
    const letter = letterAt(request, 0);
    const taken = this.cellsTakenBy(request);
    const opened = this.exposedByLetter[letter];
    this.exposedByLetter[letter] = [];
    this.leftByLetter[letter] -= taken.length;
    for (const cell of taken) this.contents[cell] = SEALED;
    this.flood(opened);
  }

  script(moveCount: number): readonly string[] {
    return this.layout.requests.slice(moveCount);
  }

  draw(): string {
    return this.rowsWith("#").join("\n");
  }

  rows(): string[] {
    return this.rowsWith(".");
  }

  reachable(): Cell[] {
    return this.locate(this.exposedByLetter.flat());
  }

  sealed(): Cell[] {
    const sealed: number[] = [];
    this.contents.forEach((content, cell) => content === SEALED && sealed.push(cell));
    return this.locate(sealed);
  }

  takenBy(request: string): Cell[] {
    return this.locate(this.cellsTakenBy(request));
  }

  options(): RequestOption[] {
    const options: RequestOption[] = [];
    this.leftByLetter.forEach((left, index) => {
      const [letter, exposed] = [LETTERS[index], this.exposedByLetter[index].length];
      if (exposed > 0) options.push({ request: letter, removes: exposed });
      if (left > 0) options.push({ request: letter + letter, removes: left });
    });
    return options;
  }

  private cellsTakenBy(request: string): readonly number[] {
    const letter = letterAt(request, 0);
    if (machineFor(request) === Machine.FORKLIFT) return this.exposedByLetter[letter];
    if (this.leftByLetter[letter] === 0) return [];
    return this.layout.cellsByLetter[letter].filter((cell) => this.contents[cell] < SEALED);
  }

  /** Joins the given empty cells, and those that they lead to, to the outside. Uses up its argument. */
  private flood(pending: number[]): void {
    const { stride } = this.layout;
    for (const cell of pending) this.contents[cell] = OUTSIDE;
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (cell >= stride) this.touch(cell - stride, pending);
      if (cell > 0) this.touch(cell - 1, pending);
      if (cell + 1 < this.contents.length) this.touch(cell + 1, pending);
      if (cell + stride < this.contents.length) this.touch(cell + stride, pending);
    }
  }

  private touch(cell: number, pending: number[]): void {
    const content = this.contents[cell];
    if (content === SEALED) {
      this.contents[cell] = OUTSIDE;
      pending.push(cell);
    } else if (content < EXPOSED) {
      this.contents[cell] = content + EXPOSED;
      this.exposedByLetter[content].push(cell);
    }
  }

  private locate(cells: readonly number[]): Cell[] {
    const { stride } = this.layout;
    const inReadingOrder = Int32Array.from(cells).sort();
    return Array.from(inReadingOrder, (cell) => ({ row: Math.floor(cell / stride), column: cell % stride }));
  }

  private rowsWith(sealedMark: string): string[] {
    const { stride } = this.layout;
    const marks = `${LETTERS.padEnd(EXPOSED).repeat(2)}${sealedMark}.`;
    const drawn = new TextDecoder().decode(this.contents.map((content) => marks.charCodeAt(content)));
    const height = this.contents.length / stride - 2;
    return Array.from({ length: height }, (_, index) =>
      drawn.slice((index + 1) * stride + 1, (index + 2) * stride - 1),
    );
  }
}

function letterAt(text: string, index: number): number {
  return text.charCodeAt(index) - LETTERS.charCodeAt(0);
}
