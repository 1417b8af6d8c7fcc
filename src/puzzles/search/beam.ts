import { PriorityQueue } from "./priority-queue";
import { MOST_MOVES, type OfferMove, type SearchState, type Space } from "./space";

/** Moves from the last back. Kept apart from the states, so that those of earlier beams can be freed. */
export interface Trail {
  readonly move: number;
  readonly before: Trail | null;
}

/** States that are equally many moves from the start, with the untried moves from all of them in one queue. */
export class Beam<State extends SearchState> {
  private states: State[] = [];
  private trails: (Trail | null)[] = [];
  private readonly queue = new PriorityQueue();
  private readonly offer: OfferMove = (move, rating) => this.queue.add(this.width * MOST_MOVES + move, rating);

  constructor(private readonly space: Space<State>) {}

  get width(): number {
    return this.states.length;
  }

  get hasMoves(): boolean {
    return this.queue.size > 0;
  }

  clear(): void {
    this.states = [];
    this.trails = [];
    this.queue.clear();
  }

  add(state: State, trail: Trail | null): void {
    this.space.rateMoves(state, this.offer);
    this.states.push(state);
    this.trails.push(trail);
  }

  playBestMove(): { state: State; trail: Trail } {
    const queued = this.queue.takeBest();
    const move = queued % MOST_MOVES;
    const index = (queued - move) / MOST_MOVES;
    return { state: this.space.play(this.states[index], move), trail: { move, before: this.trails[index] } };
  }
}
