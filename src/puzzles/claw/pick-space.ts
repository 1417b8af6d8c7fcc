import { hashKeys, MOST_MOVES, type OfferMove, sameNumbers, type SearchState, type Space } from "../search/space";
import { Prospects } from "./prospects";
import type { Stacks } from "./stacks";

/** The work that each step of the search counts for. */
const WORK = { play: 700, cellChecked: 4, dollCompared: 5, survey: 600, pickRated: 60 };

/** A linked stack, so that states share what they have in common. */
interface Basket {
  readonly kind: number;
  readonly below: Basket | null;
  readonly size: number;
  readonly hash: number;
}

interface State extends SearchState {
  readonly heights: readonly number[];
  readonly heightsHash: number;
  readonly dollsLeft: number;
  /** The pairs that the dolls on the board could make among themselves. */
  readonly pairsLeft: number;
  readonly basket: Basket | null;
}

/** Picks as a search. A move is a column, counted from 0, and a plan scores the pairs that it pops. */
export class PickSpace implements Space<State> {
  readonly start: State;
  work = 0;
  private readonly prospects: Prospects;
  private readonly cellKeys: Int32Array;
  private readonly kindKeys: Int32Array;

  constructor(private readonly stacks: Stacks) {
    const { columns, basket, cellsByKind } = stacks;
    const heights = columns.map((kinds) => kinds.length);
    const keys = hashKeys(cellsByKind.length + MOST_MOVES * Math.max(...heights));
    this.kindKeys = keys.subarray(0, cellsByKind.length);
    this.cellKeys = keys.subarray(cellsByKind.length);
    this.prospects = new Prospects(stacks);

    const onBoard = cellsByKind.map((cells) => cells.length);
    const inPlay = onBoard.slice();
    for (const kind of basket) inPlay[kind]++;
    this.start = {
      score: 0,
      ceiling: pairsAmong(inPlay),
      hash: 0,
      likeness: 0,
      heights,
      heightsHash: 0,
      dollsLeft: columns.flat().length,
      pairsLeft: pairsAmong(onBoard),
      basket: basket.reduce<Basket | null>((below, kind) => this.push(below, kind), null),
    };
  }

  rateMoves({ score, heights, dollsLeft, basket }: State, offer: OfferMove): void {
    this.prospects.survey(heights, dollsLeft);
    this.work += WORK.survey;
    for (let column = 0; column < heights.length; column++) {
      const height = heights[column];
      if (height === 0) continue;
      const kind = this.stacks.columns[column][height - 1];
      const pops = basket?.kind === kind;
      const toCome = this.prospects.afterPick(column, height, pops ? basket.below?.kind : kind);
      offer(column, score + (pops ? 1 : 0) + toCome);
      this.work += WORK.pickRated;
    }
  }

  play(state: State, column: number): State {
    const heights = state.heights.slice();
    const level = --heights[column];
    const kind = this.stacks.columns[column][level];
    const partners = this.countOnBoard(kind, heights);
    let { score, basket } = state;
    if (basket?.kind === kind) {
      score++;
      basket = basket.below;
    } else {
      // A doll with no partner left shuts in all those below it, which is as good as an empty basket.
      basket = partners > 0 ? this.push(basket, kind) : null;
    }

    const pairsLeft = state.pairsLeft - (partners % 2);
    const heightsHash = state.heightsHash ^ this.cellKeys[level * MOST_MOVES + column];
    this.work += WORK.play;
    return {
      score,
      // Each doll in the basket adds one pair at most to those of the board.
      ceiling: Math.min(state.ceiling, score + pairsLeft + (basket?.size ?? 0)),
      hash: heightsHash ^ (basket?.hash ?? 0),
      likeness: heightsHash ^ (basket ? this.kindKeys[basket.kind] : 0),
      heights,
      heightsHash,
      dollsLeft: state.dollsLeft - 1,
      pairsLeft,
      basket,
    };
  }

  supersedes(a: State, b: State): boolean {
    this.work += WORK.dollCompared * (a.basket?.size ?? 0);
    return a.score >= b.score && sameNumbers(a.heights, b.heights) && sameBasket(a.basket, b.basket);
  }

  horizon(): number {
    return this.start.dollsLeft;
  }

  private push(below: Basket | null, kind: number): Basket {
    const hash = (Math.imul(below?.hash ?? 0, 31) + this.kindKeys[kind]) | 0;
    return { kind, below, size: (below?.size ?? 0) + 1, hash };
  }

  private countOnBoard(kind: number, heights: readonly number[]): number {
    const cells = this.stacks.cellsByKind[kind];
    let count = 0;
    for (const { column, level } of cells) if (level < heights[column]) count++;
    this.work += WORK.cellChecked * cells.length;
    return count;
  }
}

function pairsAmong(countByKind: readonly number[]): number {
  return countByKind.reduce((pairs, count) => pairs + Math.floor(count / 2), 0);
}

function sameBasket(a: Basket | null, b: Basket | null): boolean {
  while (a !== b && a && a.kind === b?.kind) [a, b] = [a.below, b.below];
  return a === b;
}
