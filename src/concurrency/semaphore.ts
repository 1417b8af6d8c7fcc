import { isOutage, type Refusal } from "../refusal";
import type { Requester } from "./requester";
import { FairQueue } from "./fair-queue";

/**
 * Lets only so many pieces of work run at once. Work cannot be interrupted,
 * so the last permit is kept for a player who has none, and a newcomer need not wait for another's work to end.
 */
export class Semaphore {
  private readonly queue: FairQueue;
  private readonly holders: Requester[] = [];

  constructor(
    private readonly permits: number,
    deadlineMs?: number,
  ) {
    this.queue = new FairQueue(deadlineMs);
  }

  async run<Result>(requester: Requester, work: () => Promise<Result>): Promise<Result> {
    const served = this.queue.wait(requester);
    this.serve();
    await served;
    try {
      return await work();
    } catch (error) {
      // Otherwise each would wait out the same timeout, one after another.
      if (isOutage(error)) this.queue.refuseAll(error as Refusal);
      throw error;
    } finally {
      this.holders.splice(this.holders.indexOf(requester), 1);
      this.serve();
    }
  }

  private serve(): void {
    const { holders, permits } = this;
    while (holders.length < permits) {
      const isLast = holders.length === permits - 1;
      const next = this.queue.serveNext(
        ({ requester }) => !isLast || holders.every(({ player }) => player !== requester.player),
      );
      if (!next) return;
      holders.push(next.requester);
    }
  }
}
