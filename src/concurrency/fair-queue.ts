import { Refusal } from "../refusal";
import { Line } from "./line";
import type { Requester } from "./requester";

const DEADLINE_MS = 60_000;
/** Looking no further keeps the cost of a turn the same however many players wait. */
const MOST_PASSED_OVER = 32;

interface Waiter<Want> {
  readonly requester: Requester;
  readonly want: Want;
  /** Ends the wait: with its turn, or with a refusal. A second call does nothing. */
  readonly settle: (refusal?: Refusal) => void;
}

export function busy(): Refusal {
  const message = "The server is busy with too many large requests and replies. Try again shortly.";
  return new Refusal("RATE_LIMITED", message, { retryAfter: 1 });
}

/**
 * Where callers wait for anything that they share. It is a round robin: among addresses, then among the players at
 * one address, then among one player's operations. Whoever is served goes to the back at each level.
 */
export class FairQueue<Want = void> {
  private readonly addresses = new Line<Waiter<Want>>();

  constructor(private readonly deadlineMs = DEADLINE_MS) {}

  get isEmpty(): boolean {
    return !this.addresses.first;
  }

  /** Resolves when it is served. It is refused at the deadline, or when the requester is stopped. */
  wait(requester: Requester, want: Want): Promise<void> {
    if (requester.stopped) return Promise.reject(requester.stopped);
    return new Promise((resolve, reject) => {
      const settle = (refusal?: Refusal): void => {
        clearTimeout(deadline);
        stopListening();
        if (!refusal) entry.moveToBack();
        entry.leave();
        return refusal ? reject(refusal) : resolve();
      };
      const deadline = setTimeout(() => settle(busy()), this.deadlineMs);
      const stopListening = requester.onStop(settle);
      const operations = this.addresses.lineFor(requester.address).lineFor(requester.player);
      const entry = operations.lineFor(requester).push({ requester, want, settle });
    });
  }

  /** Serves the waiter whose turn it is, and gives it. A player whose next waiter may not go yet is passed over. */
  serveNext(mayGo: (waiter: Waiter<Want>) => boolean): Waiter<Want> | undefined {
    const next = this.findNext(mayGo, MOST_PASSED_OVER);
    next?.settle();
    return next;
  }

  /** Gives each player's next waiter. */
  nextOfEachPlayer(): Waiter<Want>[] {
    const waiters: Waiter<Want>[] = [];
    this.findNext((waiter) => (waiters.push(waiter), false), Infinity);
    return waiters;
  }

  refuseAll(refusal: Refusal): void {
    while (!this.isEmpty) this.addresses.front.settle(refusal);
  }

  hasPlayerOf({ address, player }: Requester): boolean {
    return this.addresses.find(address)?.find(player) !== undefined;
  }

  private findNext(matches: (waiter: Waiter<Want>) => boolean, mostPassed: number): Waiter<Want> | undefined {
    let passed = 0;
    for (let address = this.addresses.first; address; address = address.next) {
      for (let player = address.first; player; player = player.next) {
        if (matches(player.front)) return player.front;
        if (++passed > mostPassed) return undefined;
      }
    }
    return undefined;
  }
}
