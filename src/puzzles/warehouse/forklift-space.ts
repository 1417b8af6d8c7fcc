import { type OfferMove, sameNumbers, type Space } from "../search/space";
import { Excavation } from "./excavation";
import { totalDepth } from "./cell-set";

/** The work that each step of the search counts for. */
const WORK = { play: 900, wordCopied: 6, cellUncovered: 110, rating: 700, wordPeeled: 6 };
/** In steps of total depth. Tuned on random 50 × 50 warehouses of 26 letters. */
const WORTH = { letterFinished: 40, sideUncovered: 2 };

/** Forklift requests as a search. A move is an index into `letters`, and a plan scores minus its length. */
export class ForkliftSpace implements Space<Excavation> {
  readonly start: Excavation;
  work = 0;

  constructor(rows: readonly string[], letters: readonly string[]) {
    this.start = Excavation.start(rows, letters);
  }

  /**
   * Judging by how deep the buried cells lie, and not by how many containers are gone, favours tunnels
   * towards the middle, which give every later request more to take.
   */
  rateMoves(state: Excavation, offer: OfferMove): void {
    const { depth, wordsRead } = totalDepth(state.buried);
    this.work += WORK.rating + WORK.wordPeeled * wordsRead;

    // A letter that is wholly exposed needs exactly one more request, and making it now can only help the others.
    const finishing = state.exposedLetters & ~state.buriedLetters;
    const choices = finishing === 0 ? state.exposedLetters : finishing & -finishing;
    const standing = -depth - WORTH.letterFinished * (state.lettersLeft - (finishing === 0 ? 0 : 1));
    for (let letter = 0; choices >> letter !== 0; letter++) {
      if (choices & (1 << letter)) offer(letter, standing + WORTH.sideUncovered * state.coveredByLetter[letter]);
    }
  }

  play(state: Excavation, letter: number): Excavation {
    const next = state.after(letter);
    this.work +=
      WORK.play + WORK.wordCopied * state.buried.length + WORK.cellUncovered * (state.buriedCount - next.buriedCount);
    return next;
  }

  supersedes(a: Excavation, b: Excavation): boolean {
    return sameNumbers(a.exposed, b.exposed) && sameNumbers(a.buried, b.buried);
  }

  horizon(score: number): number {
    return -score - 1;
  }
}
