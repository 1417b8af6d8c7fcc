import { setTimeout as sleep } from "node:timers/promises";

/** Retries until the check stops throwing. The deadline only keeps a failing test from hanging. */
export async function eventually(check: () => unknown, deadline = Date.now() + 30_000) {
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function times<Item>(count: number, make: (index: number) => Item) {
  return Array.from({ length: count }, (_, index) => make(index));
}
