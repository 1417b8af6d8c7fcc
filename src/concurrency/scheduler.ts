import { setImmediate as afterInputAndOutput, setTimeout as sleep } from "node:timers/promises";

/** A slice is short, because each statement of a commit under way waits for the end of one. */
const SLICE_MS = 1;
const SLOW_TURN_MS = 10;
/** This is time enough for a move to get through all its steps between two slow turns. */
const LONGEST_REST_MS = 50;

interface Turn {
  readonly start: () => void;
  readonly taker?: object;
}

/** Shares the event loop among work that many callers may start at the same moment. Each server has one. */
export class Scheduler {
  private readonly waiting = new Set<Turn>();
  private readonly slowTakers = new WeakSet<object>();
  private slowLane = Promise.resolve();
  private serving = false;
  private sliceEnd = 0;

  /**
   * Those who await this go one by one. Once they have used up a slice of time, the rest wait until sockets and
   * timers have been served. A `taker` whose last turn was slow waits in a lane apart, so that quick work never
   * queues behind it.
   */
  takeTurn(taker?: object): Promise<void> {
    return new Promise((start) => {
      this.waiting.add({ start, taker });
      if (!this.serving) void this.serve();
    });
  }

  /** Long work awaits this between its steps. It waits for a new turn only when the slice is over. */
  yieldIfDue(taker?: object): Promise<void> | undefined {
    return this.sliceIsOver() ? this.takeTurn(taker) : undefined;
  }

  /** Whoever has a turn may go on with more work until this is true. */
  sliceIsOver(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  private async serve(): Promise<void> {
    this.serving = true;
    this.sliceEnd = 0;
    for (const turn of this.waiting) {
      if (this.sliceIsOver()) {
        await afterInputAndOutput();
        this.sliceEnd = performance.now() + SLICE_MS;
      }
      this.waiting.delete(turn);
      if (turn.taker && this.slowTakers.has(turn.taker)) this.moveToSlowLane(turn);
      else await this.give(turn);
    }
    this.serving = false;
  }

  private moveToSlowLane(turn: Turn): void {
    this.slowLane = this.slowLane.then(() => afterInputAndOutput()).then(() => this.give(turn));
  }

  /** After a slow turn its lane rests, which leaves the event loop free for work that takes no turns. */
  private async give({ start, taker }: Turn): Promise<void> {
    const began = performance.now();
    start();
    // This comes after every promise callback that `start` led to, so the taker's work is done by then.
    await new Promise((resolve) => process.nextTick(resolve));
    const took = performance.now() - began;
    if (taker) this.slowTakers[took > SLOW_TURN_MS ? "add" : "delete"](taker);
    if (took > SLOW_TURN_MS) await sleep(Math.min(took / 4, LONGEST_REST_MS));
  }
}
