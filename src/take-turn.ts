import { setImmediate as afterInputAndOutput } from "node:timers/promises";

/** Short, because each statement of a commit under way waits for the end of a slice. */
const SLICE_MS = 1;

const waiting = new Set<() => void>();
let serving = false;
let sliceEnd = 0;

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

/** Whoever has a turn may go on with more work until this is true. */
export function sliceIsOver(): boolean {
  return performance.now() >= sliceEnd;
}

async function serve(): Promise<void> {
  serving = true;
  sliceEnd = 0;
  for (const start of waiting) {
    if (sliceIsOver()) {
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
