import { Beam, type Trail } from "./beam";
import type { SearchState, Space } from "./space";

/** The work that each pass may do. The early ones settle easy puzzles, and give the last a score to prune by. */
const PASS_BUDGETS = [0, 20e6, 380e6];
/** Bounds memory where states are cheap and plans are short. */
const WIDEST_BEAM = 5_000;

export interface SearchResult {
  readonly moves: number[];
  readonly score: number;
  readonly optimal: boolean;
}

/**
 * Beam search, in ever wider passes. A pass that has room for every state that could beat the best plan
 * is an exhaustive search, and so proves that plan optimal.
 */
export function search<State extends SearchState>(space: Space<State>): SearchResult {
  return new Search(space).run();
}

class Search<State extends SearchState> {
  private best: { score: number; trail: Trail | null };
  /** Whether the current pass has tried every move so far. */
  private exhaustive = true;

  constructor(private readonly space: Space<State>) {
    this.best = { score: space.start.score, trail: null };
  }

  run(): SearchResult {
    const optimal = PASS_BUDGETS.some((budget) => this.pass(budget));
    const moves: number[] = [];
    for (let trail = this.best.trail; trail; trail = trail.before) moves.push(trail.move);
    return { moves: moves.reverse(), score: this.best.score, optimal };
  }

  /** Returns whether the best plan is now proved optimal. */
  private pass(budget: number): boolean {
    const { space } = this;
    const workLimit = space.work + budget;
    let [beam, next] = [new Beam(space), new Beam(space)];
    beam.add(space.start, null);
    this.exhaustive = true;
    for (let depth = 0; beam.hasMoves && this.couldImprove(space.start); depth++) {
      // Sharing out what is left at each depth passes on whatever the narrow first beams did not need.
      const depthsLeft = Math.max(1, space.horizon(this.best.score) - depth);
      this.advance(beam, next, space.work + (workLimit - space.work) / depthsLeft);
      if (beam.hasMoves) this.exhaustive = false;
      beam.clear();
      [beam, next] = [next, beam];
    }
    return this.exhaustive || !this.couldImprove(space.start);
  }

  /** Plays one move even with no work to spare, so that the first pass ends with a whole plan. */
  private advance(beam: Beam<State>, next: Beam<State>, workLimit: number): void {
    const seen = new Map<number, State>();
    do {
      const { state, trail } = beam.playBestMove();
      if (state.score > this.best.score) this.best = { score: state.score, trail };
      if (this.couldImprove(state) && this.admit(state, seen)) next.add(state, trail);
    } while (beam.hasMoves && this.space.work < workLimit && next.width < WIDEST_BEAM);
  }

  private couldImprove(state: State): boolean {
    return state.ceiling > this.best.score;
  }

  /** While a proof is within reach, only a true repeat is turned away. After that, variety is worth more. */
  private admit(state: State, seen: Map<number, State>): boolean {
    const key = this.exhaustive ? state.hash : state.likeness;
    const twin = seen.get(key);
    if (twin && (!this.exhaustive || this.space.supersedes(twin, state))) return false;
    seen.set(key, state);
    return true;
  }
}
