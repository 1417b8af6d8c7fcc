import { Refusal } from "../refusal";
import type { Requester } from "./requester";

const DEADLINE_MS = 60_000;

interface Waiter<Want> {
  readonly requester: Requester;
  readonly want: Want;
  readonly settle: (refusal?: Refusal) => void;
}

/** One player's waiters, by operation. */
type Line<Want> = Map<Requester, Waiter<Want>[]>;

export function busy(): Refusal {
  const message = "The server is busy with too many large requests and replies. Try again shortly.";
  return new Refusal("RATE_LIMITED", message, { retryAfter: 1 });
}

/**
 * Where callers wait for anything that they share. They take turns: among addresses, then among the players at one
 * address, then among one player's operations. A map keeps its order, and whoever is served goes to the back of it.
 */
export class FairQueue<Want = void> {
  private readonly addresses = new Map<string, Map<string, Line<Want>>>();

  constructor(private readonly deadlineMs = DEADLINE_MS) {}

  /** Resolves when it is served. It is refused at the deadline, or when the requester is stopped. */
  wait(requester: Requester, want: Want): Promise<void> {
    if (requester.stopped) return Promise.reject(requester.stopped);
    const { address, player } = requester;
    const players = entryOf(this.addresses, address, () => new Map<string, Line<Want>>());
    const line = entryOf(players, player, (): Line<Want> => new Map());
    const waiters = entryOf(line, requester, () => []);

    return new Promise((resolve, reject) => {
      const settle = (refusal?: Refusal): void => {
        clearTimeout(deadline);
        stopListening();
        waiters.splice(waiters.indexOf(waiter), 1);
        if (waiters.length === 0) line.delete(requester);
        if (line.size === 0) players.delete(player);
        if (players.size === 0) this.addresses.delete(address);
        return refusal ? reject(refusal) : resolve();
      };
      const deadline = setTimeout(() => settle(busy()), this.deadlineMs);
      const stopListening = requester.onStop(settle);
      const waiter = { requester, want, settle };
      waiters.push(waiter);
    });
  }

  /** Serves the waiter whose turn it is, and gives it. A player whose next waiter may not go yet is passed over. */
  serveNext(mayGo: (waiter: Waiter<Want>) => boolean): Waiter<Want> | undefined {
    for (const [address, players] of this.addresses) {
      for (const [player, line] of players) {
        const [[waiter]] = line.values();
        if (!mayGo(waiter)) continue;
        moveToBack(this.addresses, address);
        moveToBack(players, player);
        moveToBack(line, waiter.requester);
        waiter.settle();
        return waiter;
      }
    }
    return undefined;
  }

  hasPlayerOf({ address, player }: Requester): boolean {
    return this.addresses.get(address)?.has(player) ?? false;
  }

  waiters(): Waiter<Want>[] {
    const lines = [...this.addresses.values()].flatMap((players) => [...players.values()]);
    return lines.flatMap((line) => [...line.values()].flat());
  }
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  return map.get(key) ?? map.set(key, make()).get(key)!;
}

function moveToBack<Key, Value>(map: Map<Key, Value>, key: Key): void {
  const value = map.get(key)!;
  map.delete(key);
  map.set(key, value);
}
