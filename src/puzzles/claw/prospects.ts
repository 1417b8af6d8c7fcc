import type { Stacks } from "./stacks";

/** What each feature of a position is worth, in pairs popped. Tuned on random 30 × 30 boards of 100 kinds. */
const WORTH = {
  pairOnTop: 0.25,
  pairOnePickAway: 0.05,
  basketMatchOnTop: 0.45,
  basketMatchBeneath: 0.2,
  /** A cost: uneven columns run out one by one, and leave fewer tops to choose from. */
  unevenness: 0.04,
};
/** Keeps the cost of unevenness from soaring as the board empties. */
const HEIGHT_CUSHION = 3;

/** Guesses at the pops to come from the dolls near the top. One survey serves for all the picks from a position. */
export class Prospects {
  /** How many of each kind are on top of a column, and how many just beneath. */
  private readonly onTop: Int32Array;
  private readonly beneath: Int32Array;
  /** Stands in for the dolls that a short column lacks. It is never counted. */
  private readonly noDoll: number;
  private costPerSquare = 0;
  private worth = 0;

  constructor(private readonly stacks: Stacks) {
    this.noDoll = stacks.cellsByKind.length;
    this.onTop = new Int32Array(this.noDoll + 1);
    this.beneath = new Int32Array(this.noDoll + 1);
  }

  survey(heights: readonly number[], dollsLeft: number): void {
    const { onTop, beneath } = this;
    onTop.fill(0);
    beneath.fill(0);
    let pairsOnTop = 0;
    let pairsOnePickAway = 0;
    let squares = 0;
    for (let column = 0; column < heights.length; column++) {
      const height = heights[column];
      const kinds = this.stacks.columns[column];
      squares += height * height;
      if (height > 0) {
        pairsOnePickAway += beneath[kinds[height - 1]];
        pairsOnTop += onTop[kinds[height - 1]]++ & 1;
      }
      if (height > 1) {
        pairsOnePickAway += onTop[kinds[height - 2]];
        beneath[kinds[height - 2]]++;
      }
    }
    this.costPerSquare = WORTH.unevenness / (dollsLeft / heights.length + HEIGHT_CUSHION);
    this.worth = WORTH.pairOnTop * pairsOnTop + WORTH.pairOnePickAway * pairsOnePickAway - this.costPerSquare * squares;
  }

  /** About what a survey would find after a pick from this column, which leaves `wanted` on top of the basket. */
  afterPick(column: number, height: number, wanted = this.noDoll): number {
    const { onTop, beneath, noDoll } = this;
    const kinds = this.stacks.columns[column];
    const picked = kinds[height - 1];
    const second = height > 1 ? kinds[height - 2] : noDoll;
    const third = height > 2 ? kinds[height - 3] : noDoll;

    const pairBroken = 1 - (onTop[picked] & 1);
    const morePairsOnTop = picked === second ? 0 : (onTop[second] & 1) - pairBroken;
    const othersBeneath = second === noDoll ? 0 : beneath[second] - 1;
    const morePairsAway = othersBeneath + onTop[third] - beneath[picked] - onTop[second];
    const worth =
      this.worth +
      WORTH.pairOnTop * morePairsOnTop +
      WORTH.pairOnePickAway * morePairsAway +
      this.costPerSquare * (2 * height - 1);

    if (wanted === noDoll) return worth;
    if (wanted === second || onTop[wanted] > (wanted === picked ? 1 : 0)) return worth + WORTH.basketMatchOnTop;
    return wanted === third || beneath[wanted] > 0 ? worth + WORTH.basketMatchBeneath : worth;
  }
}
