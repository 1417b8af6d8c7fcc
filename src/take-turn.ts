import { setImmediate as afterInputAndOutput } from "node:timers/promises";

const SLICE_MS = 5;

const waiting = new Set<() => void>();
let serving = false;

/**
 * Await this before work that many callers may start at the same moment. They go one by one, and
 * once they have used up a slice of time the rest wait until sockets and timers have been served.
 */
export function takeTurn(): Promise<void> {
  return new Promise((start) => {
    waiting.add(start);
    if (!serving) void serve();
  });
}

async function serve(): Promise<void> {
  serving = true;
  let sliceEnd = 0;
  for (const start of waiting) {
    if (performance.now() >= sliceEnd) {
      await afterInputAndOutput();
      sliceEnd = performance.now() + SLICE_MS;
    }
    waiting.delete(start);
    start();
    // This comes after every promise callback that `start` led to, so the caller's work is done by then.
    await new Promise((resolve) => process.nextTick(resolve));
  }
  serving = false;
}
