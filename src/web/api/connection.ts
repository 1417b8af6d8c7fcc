import { Store } from "../store";
import { Failure } from "./failure";

/** After this long without an answer, the page says that it is waiting. */
export const OVERDUE_MS = 700;

/** The deadline doubles each time that it passes, so that a large request gets through a slow network in the end. */
const DEADLINE_MS = { first: 8000, longest: 32_000 };
const PAUSE_MS = { first: 250, longest: 4000 };

/** The requests that are overdue, each with the temporary failure of its last attempt if it has had one. */
export const overdue = new Store<ReadonlyMap<symbol, Failure | undefined>>(new Map());

/** The reason why some request is being repeated, if one is. */
export function obstacleIn(requests: typeof overdue.value): Failure | undefined {
  return [...requests.values()].find(Boolean);
}

/** How the watching of the open session goes, while there is one. "notLive" is a socket down while requests work. */
export const watching = new Store<"connecting" | "live" | "notLive" | "offline" | undefined>(undefined);

/** Counts the reasons to think that the server may be back. */
export const retries = new Store(0);

/** Cuts short the waiting of every request that has failed. */
export function retryNow(): void {
  retries.set(retries.value + 1);
}

addEventListener("online", retryNow);

/**
 * Repeats `attempt` until it has an outcome or `wanted` is aborted, and reports the wait in `overdue`.
 * It never gives up by itself, since "failed" would be false of a command whose reply was lost.
 */
export async function untilAnswered<Value>(
  attempt: (signal: AbortSignal) => Promise<Value>,
  wanted: AbortSignal,
): Promise<Value> {
  const request = Symbol();
  const report = (failure?: Failure): void => overdue.set(new Map(overdue.value).set(request, failure));
  const firstReport = setTimeout(report, OVERDUE_MS);
  let [deadline, pause] = [DEADLINE_MS.first, PAUSE_MS.first];

  try {
    for (let repeated = false; !wanted.aborted; repeated = true) {
      const limit = timeLimit(deadline, wanted, repeated);
      try {
        const value = await attempt(limit.signal);
        if (watching.value === "offline") watching.set("notLive");
        return value;
      } catch (thrown) {
        const failure = Failure.from(thrown);
        if (!failure.temporary) throw failure;
        if (wanted.aborted) break;
        clearTimeout(firstReport);
        report(failure);
        if (limit.signal.reason === "late") deadline = Math.min(2 * deadline, DEADLINE_MS.longest);
        if (limit.signal.aborted) continue;
        await ended(timeLimit(Math.max(withJitter(pause), failure.retryAfterMs), wanted, true).signal);
        pause = Math.min(2 * pause, PAUSE_MS.longest);
      } finally {
        limit.abort();
      }
    }
    throw new Failure("ABANDONED");
  } finally {
    clearTimeout(firstReport);
    if (overdue.value.has(request)) overdue.set(new Map([...overdue.value].filter(([other]) => other !== request)));
  }
}

/** Keeps a whole classroom from coming back in the same instant. */
export function withJitter(milliseconds: number): number {
  return milliseconds * (1 + Math.random() / 2);
}

function timeLimit(milliseconds: number, wanted: AbortSignal, endsOnRetry: boolean): AbortController {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort("late"), milliseconds);
  const stopListening = retries.listen(() => endsOnRetry && limit.abort());
  wanted.addEventListener("abort", () => limit.abort(), { signal: limit.signal });
  limit.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    stopListening();
  });
  return limit;
}

function ended(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => signal.addEventListener("abort", resolve));
}
