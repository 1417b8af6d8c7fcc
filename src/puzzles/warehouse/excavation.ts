import { hashKeys, type SearchState } from "../search/space";
import { countBits, emptyPlaceSet, has, placeAt, type PlaceSet, placesInBoth, STRIDE, toggle } from "./place-set";

const EMPTY = -1;
const SIDES = [-STRIDE, -1, 1, STRIDE];

/** What all states of one search share. A letter is an index into the letters in use. */
interface Site {
  /** A letter or EMPTY for each place. */
  readonly contents: Int8Array;
  readonly placesByLetter: readonly PlaceSet[];
  readonly keys: Int32Array;
}

/** A warehouse part of the way through a plan. Unlike a position it is quick to copy, to compare and to judge. */
export class Excavation implements SearchState {
  private constructor(
    private readonly site: Site,
    /** Containers and empty places that do not touch the outside yet. */
    readonly buried: PlaceSet,
    readonly exposed: PlaceSet,
    readonly buriedByLetter: number[],
    /** For each letter, the sides at which one of its exposed containers covers a buried place. */
    readonly coveredByLetter: number[],
    readonly requests = 0,
    /** A bit for each letter that the forklift can reach. */
    public exposedLetters = 0,
    /** A bit for each letter that it cannot reach all of. */
    public buriedLetters = 0,
    public buriedCount = 0,
    /** Of the containers taken. */
    public hash = 0,
    /** Of the places uncovered. */
    public likeness = 0,
  ) {}

  static start(rows: readonly string[], letters: readonly string[]): Excavation {
    const noPlaces = (): PlaceSet => emptyPlaceSet(rows.length);
    const zeros = (): number[] => letters.map(() => 0);
    const contents = new Int8Array((rows.length + 2) * STRIDE);
    const site = { contents, placesByLetter: letters.map(noPlaces), keys: hashKeys(contents.length) };
    const start = new Excavation(site, noPlaces(), noPlaces(), zeros(), zeros());

    const edge: number[] = [];
    for (const [rowIndex, row] of rows.entries()) {
      for (const [columnIndex, mark] of [...row].entries()) {
        const place = placeAt(rowIndex, columnIndex);
        start.bury(place, mark === "." ? EMPTY : letters.indexOf(mark));
        if ([0, rows.length - 1].includes(rowIndex) || [0, row.length - 1].includes(columnIndex)) edge.push(place);
      }
    }
    const opened: number[] = [];
    for (const place of edge) start.uncover(place, opened);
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
    const taken = placesInBoth(this.exposed, this.site.placesByLetter[letter]);
    for (const place of taken) {
      toggle(next.exposed, place);
      next.hash ^= this.site.keys[place];
    }
    next.coveredByLetter[letter] = 0;
    next.flood(taken);
    return next;
  }

  private bury(place: number, letter: number): void {
    this.site.contents[place] = letter;
    toggle(this.buried, place);
    this.buriedCount++;
    if (letter === EMPTY) return;
    toggle(this.site.placesByLetter[letter], place);
    this.buriedByLetter[letter]++;
    this.buriedLetters |= 1 << letter;
  }

  /** Lets the outside into the given empty places, and on into any holes that they lead to. */
  private flood(opened: number[]): void {
    for (let place = opened.pop(); place !== undefined; place = opened.pop()) {
      for (const side of SIDES) if (has(this.buried, place + side)) this.uncover(place + side, opened);
    }
  }

  private uncover(place: number, opened: number[]): void {
    const { contents, keys } = this.site;
    const letter = contents[place];
    toggle(this.buried, place);
    this.buriedCount--;
    this.likeness ^= keys[place];
    let covered = 0;
    for (const side of SIDES) {
      if (has(this.exposed, place + side)) this.coveredByLetter[contents[place + side]]--;
      else if (has(this.buried, place + side)) covered++;
    }

    if (letter === EMPTY) {
      opened.push(place);
      return;
    }
    toggle(this.exposed, place);
    this.coveredByLetter[letter] += covered;
    this.exposedLetters |= 1 << letter;
    if (--this.buriedByLetter[letter] === 0) this.buriedLetters &= ~(1 << letter);
  }
}
