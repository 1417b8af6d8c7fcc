import { setImmediate as afterInputAndOutput, setTimeout as sleep } from "node:timers/promises";

/** Short, because each statement of a commit under way waits for the end of a slice. */
const SLICE_MS = 1;
const SLOW_TURN_MS = 10;
/** Time enough for a move to get through all its steps between two slow turns. */
const LONGEST_REST_MS = 50;

interface Turn {
  readonly start: () => void;
  readonly taker?: object;
}

const waiting = new Set<Turn>();
const slowTakers = new WeakSet<object>();
let slowLane = Promise.resolve();
let serving = false;
let sliceEnd = 0;

/**
 * Await this before work that many callers may start at the same moment. They go one by one, and once they have
 * used up a slice of time the rest wait until sockets and timers have been served. A `taker` who comes back
 * for more, and whose last turn was slow, waits in a lane apart, so that quick work never queues behind it.
 */
export function takeTurn(taker?: object): Promise<void> {
  return new Promise((start) => {
    waiting.add({ start, taker });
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
  for (const turn of waiting) {
    if (sliceIsOver()) {
      await afterInputAndOutput();
      sliceEnd = performance.now() + SLICE_MS;
    }
    waiting.delete(turn);
    if (turn.taker && slowTakers.has(turn.taker)) slowLane = slowLane.then(() => giveAndRest(turn));
    else await give(turn);
  }
  serving = false;
}

/** Resolves to how long the turn took. */
async function give({ start, taker }: Turn): Promise<number> {
  const began = performance.now();
  start();
  // This comes after every promise callback that `start` led to, so the taker's work is done by then.
  await new Promise((resolve) => process.nextTick(resolve));
  const took = performance.now() - began;
  if (taker) slowTakers[took > SLOW_TURN_MS ? "add" : "delete"](taker);
  return took;
}

async function giveAndRest(turn: Turn): Promise<void> {
  await afterInputAndOutput();
  await sleep(Math.min((await give(turn)) / 4, LONGEST_REST_MS));
}
