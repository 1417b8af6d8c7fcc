import { setImmediate as afterInputAndOutput } from "node:timers/promises";
import type { Requester } from "./requester";
import { FairQueue } from "./fair-queue";

/** A slice is short, because each statement of a commit under way waits for the end of one. */
const SLICE_MS = 1;
const LONG_TURN_MS = 10;
const LONGEST_TURN_RESTED_MS = 200;
/** Players compete for this long after a turn has passed from one to another. */
const COMPETING_MS = 1_000;

/** Shares the event loop. Work that may take long is cut into pieces, and each waits for a turn. */
export class Scheduler {
  private readonly queue = new FairQueue();
  private readonly restingPlayers = new Set<string>();
  private serving = false;
  private sliceEnd = 0;
  private lastPlayer?: string;
  private competingUntil = 0;

  /** Turns are given one by one. Once they have used up a slice of time, sockets and timers are served first. */
  takeTurn(requester: Requester): Promise<void> {
    const turn = this.queue.wait(requester);
    void this.serve();
    return turn;
  }

  /** Long work awaits this between its pieces. It waits for a new turn only when the slice is over. */
  yieldIfDue(requester: Requester): Promise<void> | undefined {
    return this.sliceIsOver() ? this.takeTurn(requester) : undefined;
  }

  private sliceIsOver(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  private async serve(): Promise<void> {
    if (this.serving) return;
    this.serving = true;
    this.sliceEnd = 0;
    for (;;) {
      if (this.sliceIsOver()) {
        await afterInputAndOutput();
        this.sliceEnd = performance.now() + SLICE_MS;
      }
      const began = performance.now();
      const turn = this.queue.serveNext(({ requester }) => !this.restingPlayers.has(requester.player));
      if (!turn) break;
      // This comes after every promise callback that the turn led to, so its work is done by then.
      await new Promise((resolve) => process.nextTick(resolve));
      const took = performance.now() - began;
      const { player } = turn.requester;
      if (player !== this.lastPlayer) this.competingUntil = began + COMPETING_MS;
      this.lastPlayer = player;
      if (took > LONG_TURN_MS) this.rest(player, Math.min(took, LONGEST_TURN_RESTED_MS));
    }
    this.serving = false;
  }

  /**
   * Others who are waiting for the database are in no queue. Without a rest, a long turn would follow each of their steps.
   * A player rests for as long as the turn took or, when alone, for a quarter of that, which lets moves through.
   */
  private rest(player: string, took: number): void {
    const milliseconds = performance.now() < this.competingUntil ? took : took / 4;
    this.restingPlayers.add(player);
    setTimeout(() => {
      this.restingPlayers.delete(player);
      void this.serve();
    }, milliseconds);
  }
}
