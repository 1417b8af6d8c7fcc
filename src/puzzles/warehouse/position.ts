import type { Cell } from "../grid";
import type { Position } from "../puzzle";
import { Machine, machineFor } from "./request";
import type { RequestOption } from "./types";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// A place is one byte: a letter's index, with EXPOSED added once the forklift can reach it, or one of two kinds of empty.
const EXPOSED = 32;
const SEALED = 64;
const OUTSIDE = 65;

/** What all positions of one warehouse share. Places are numbered in reading order, with a border all round. */
interface Layout {
  readonly stride: number;
  readonly placesByLetter: readonly (readonly number[])[];
  readonly requests: readonly string[];
}

/**
 * The outside only ever grows, so it is kept between requests, with a list of the containers on its edge.
 * Each place is exposed, emptied and flooded at most once: a whole script costs cells + requests.
 */
export class WarehousePosition implements Position<string> {
  private constructor(
    private readonly layout: Layout,
    private readonly places: Uint8Array,
    private readonly exposedByLetter: number[][],
    private readonly leftByLetter: number[],
  ) {}

  static start(storage: readonly string[], requests: readonly string[]): WarehousePosition {
    const stride = storage[0].length + 2;
    const places = new Uint8Array(stride * (storage.length + 2)).fill(SEALED);
    const placesByLetter = Array.from(LETTERS, (): number[] => []);
    for (const [rowIndex, row] of storage.entries()) {
      for (let columnIndex = 0; columnIndex < row.length; columnIndex++) {
        if (row[columnIndex] === ".") continue;
        const place = (rowIndex + 1) * stride + columnIndex + 1;
        places[place] = letterAt(row, columnIndex);
        placesByLetter[places[place]].push(place);
      }
    }

    const position = new WarehousePosition(
      { stride, placesByLetter, requests },
      places,
      placesByLetter.map(() => []),
      placesByLetter.map((all) => all.length),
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
    return new WarehousePosition(this.layout, this.places.slice(), exposedByLetter, this.leftByLetter.slice());
  }

  play(request: string): void {
    const letter = letterAt(request, 0);
    const taken = this.placesTakenBy(request);
    const opened = this.exposedByLetter[letter];
    this.exposedByLetter[letter] = [];
    this.leftByLetter[letter] -= taken.length;
    for (const place of taken) this.places[place] = SEALED;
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
    return this.cellsAt(this.exposedByLetter.flat());
  }

  sealed(): Cell[] {
    const sealed: number[] = [];
    this.places.forEach((content, place) => content === SEALED && sealed.push(place));
    return this.cellsAt(sealed);
  }

  takenBy(request: string): Cell[] {
    return this.cellsAt(this.placesTakenBy(request));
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

  private placesTakenBy(request: string): readonly number[] {
    const letter = letterAt(request, 0);
    if (machineFor(request) === Machine.FORKLIFT) return this.exposedByLetter[letter];
    if (this.leftByLetter[letter] === 0) return [];
    return this.layout.placesByLetter[letter].filter((place) => this.places[place] < SEALED);
  }

  /** Joins the given empty places, and those that they lead to, to the outside. Uses up its argument. */
  private flood(pending: number[]): void {
    const { stride } = this.layout;
    for (const place of pending) this.places[place] = OUTSIDE;
    for (let place = pending.pop(); place !== undefined; place = pending.pop()) {
      if (place >= stride) this.touch(place - stride, pending);
      if (place > 0) this.touch(place - 1, pending);
      if (place + 1 < this.places.length) this.touch(place + 1, pending);
      if (place + stride < this.places.length) this.touch(place + stride, pending);
    }
  }

  private touch(place: number, pending: number[]): void {
    const content = this.places[place];
    if (content === SEALED) {
      this.places[place] = OUTSIDE;
      pending.push(place);
    } else if (content < EXPOSED) {
      this.places[place] = content + EXPOSED;
      this.exposedByLetter[content].push(place);
    }
  }

  private cellsAt(places: readonly number[]): Cell[] {
    const { stride } = this.layout;
    const inReadingOrder = Int32Array.from(places).sort();
    return Array.from(inReadingOrder, (place) => ({ row: Math.floor(place / stride), column: place % stride }));
  }

  private rowsWith(sealedMark: string): string[] {
    const { stride } = this.layout;
    const marks = `${LETTERS.padEnd(EXPOSED).repeat(2)}${sealedMark}.`;
    const drawn = new TextDecoder().decode(this.places.map((content) => marks.charCodeAt(content)));
    const height = this.places.length / stride - 2;
    return Array.from({ length: height }, (_, index) =>
      drawn.slice((index + 1) * stride + 1, (index + 2) * stride - 1),
    );
  }
}

function letterAt(text: string, index: number): number {
  return text.charCodeAt(index) - LETTERS.charCodeAt(0);
}
