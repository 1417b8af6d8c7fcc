const SLICE_MS = 20;

let sliceStart: number | undefined;

/**
 * Await this before work that many callers may start at the same moment. They go one by one, and
 * once they have used up a slice of time the rest wait until sockets and timers have been served.
 */
export function takeTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(startOrWait, resolve));
}

// Node.js runs promise callbacks between immediates, so the previous caller's work is done by now.
function startOrWait(start: () => void): void {
  if (sliceStart === undefined) {
    sliceStart = performance.now();
    setImmediate(() => (sliceStart = undefined));
  }
  if (performance.now() - sliceStart < SLICE_MS) start();
  else setImmediate(startOrWait, start);
}
