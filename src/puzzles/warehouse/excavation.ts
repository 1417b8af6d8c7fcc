import { hashKeys, type SearchState } from "../search/space";
import { countBits, emptyCellSet, has, cellAt, type CellSet, cellsInBoth, STRIDE, toggle } from "./cell-set";

const EMPTY = -1;
const SIDES = [-STRIDE, -1, 1, STRIDE];

/** What all states of one search share. A letter is an index into the letters in use. */
interface Site {
  /** A letter or EMPTY for each cell. */
  readonly contents: Int8Array;
  readonly cellsByLetter: readonly CellSet[];
  readonly keys: Int32Array;
}

/** A warehouse part of the way through a plan. Unlike a position it is quick to copy, to compare and to judge. */
export class Excavation implements SearchState {
  private constructor(
    private readonly site: Site,
    /** Containers and empty cells that do not touch the outside yet. */
    readonly buried: CellSet,
    readonly exposed: CellSet,
    readonly buriedByLetter: number[],
    /** For each letter, the sides at which one of its exposed containers covers a buried cell. */
    readonly coveredByLetter: number[],
    readonly requests = 0,
    /** A bit for each letter that the forklift can reach. */
    public exposedLetters = 0,
    /** A bit for each letter that it cannot reach all of. */
    public buriedLetters = 0,
    public buriedCount = 0,
    /** Of the containers taken. */
    public hash = 0,
    /** Of the cells uncovered. */
    public likeness = 0,
  ) {}

  static start(rows: readonly string[], letters: readonly string[]): Excavation {
    const noCells = (): CellSet => emptyCellSet(rows.length);
    const zeros = (): number[] => letters.map(() => 0);
    const contents = new Int8Array((rows.length + 2) * STRIDE);
    const site = { contents, cellsByLetter: letters.map(noCells), keys: hashKeys(contents.length) };
    const start = new Excavation(site, noCells(), noCells(), zeros(), zeros());

    const edge: number[] = [];
    for (const [rowIndex, row] of rows.entries()) {
      for (const [columnIndex, mark] of [...row].entries()) {
        const cell = cellAt(rowIndex, columnIndex);
        start.bury(cell, mark === "." ? EMPTY : letters.indexOf(mark));
        if ([0, rows.length - 1].includes(rowIndex) || [0, row.length - 1].includes(columnIndex)) edge.push(cell);
      }
    }
    const opened: number[] = [];
    for (const cell of edge) start.uncover(cell, opened);
    start.flood(opened);
    return start;
  }

  get score(): number {
    return this.exposedLetters === 0 ? -this.requests : -Infinity;
  }

  /** Every letter left needs a request of its own. */
  get ceiling(): number {
    return -(this.requests + this.lettersLeft);
  }

  get lettersLeft(): number {
    return countBits(this.exposedLetters | this.buriedLetters);
  }

  after(letter: number): Excavation {
    const next = new Excavation(
      this.site,
      this.buried.slice(),
      this.exposed.slice(),
      this.buriedByLetter.slice(),
      this.coveredByLetter.slice(),
      this.requests + 1,
      this.exposedLetters & ~(1 << letter),
      this.buriedLetters,
      this.buriedCount,
      this.hash,
      this.likeness,
    );
    const taken = cellsInBoth(this.exposed, this.site.cellsByLetter[letter]);
    for (const cell of taken) {
      toggle(next.exposed, cell);
      next.hash ^= this.site.keys[cell];
    }
    next.coveredByLetter[letter] = 0;
    next.flood(taken);
    return next;
  }

  private bury(cell: number, letter: number): void {
    this.site.contents[cell] = letter;
    toggle(this.buried, cell);
    this.buriedCount++;
    if (letter === EMPTY) return;
    toggle(this.site.cellsByLetter[letter], cell);
    this.buriedByLetter[letter]++;
    this.buriedLetters |= 1 << letter;
  }

  /** Lets the outside into the given empty cells, and on into any holes that they lead to. */
  private flood(opened: number[]): void {
    for (let cell = opened.pop(); cell !== undefined; cell = opened.pop()) {
      for (const side of SIDES) if (has(this.buried, cell + side)) this.uncover(cell + side, opened);
    }
  }

  private uncover(cell: number, opened: number[]): void {
    const { contents, keys } = this.site;
    const letter = contents[cell];
    toggle(this.buried, cell);
    this.buriedCount--;
    this.likeness ^= keys[cell];
    let covered = 0;
    for (const side of SIDES) {
      if (has(this.exposed, cell + side)) this.coveredByLetter[contents[cell + side]]--;
      else if (has(this.buried, cell + side)) covered++;
    }

    if (letter === EMPTY) {
      opened.push(cell);
      return;
    }
    toggle(this.exposed, cell);
    this.coveredByLetter[letter] += covered;
    this.exposedLetters |= 1 << letter;
    if (--this.buriedByLetter[letter] === 0) this.buriedLetters &= ~(1 << letter);
  }
}
