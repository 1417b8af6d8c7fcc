import { Emitter, Store } from "../store";
import { Failure } from "./failure";

/** After this long without an answer, the page says that it is waiting. */
const OVERDUE_MS = 700;

/** The deadline doubles each time that it passes, so that a large request gets through a slow network in the end. */
export const DEADLINE_MS = { first: 8000, longest: 32_000 };
const PAUSE_MS = { first: 250, longest: 4000 };

/** All that the page knows of how it stands with the server. */
interface Connection {
  /** How the open session is followed, while there is one. "polling" is a socket down while requests work. */
  readonly socket?: "connecting" | "live" | "polling" | "offline";
  /** The requests that have had no answer in time, each with the failure of its last attempt if it has had one. */
  readonly overdue: readonly { readonly request: symbol; readonly failure?: Failure }[];
}

export const connection = new Store<Connection>({ overdue: [] });

/** Emitted when the server may be back. It cuts short the waiting of every request that has failed. */
export const retryNow = new Emitter();

addEventListener("online", () => retryNow.emit());

/**
 * Repeats `attempt` until it has an outcome or `wanted` is aborted, which drops even an outcome that has come.
 * It reports the wait in `overdue`.
 * It never gives up by itself, since "failed" would be false of a command whose reply was lost.
 */
export async function untilAnswered<Value>(
  attempt: (signal: AbortSignal) => Promise<Value>,
  wanted: AbortSignal,
): Promise<Value> {
  const request = Symbol();
  const others = (): Connection["overdue"] => connection.value.overdue.filter((other) => other.request !== request);
  const report = (failure?: Failure): void => connection.update({ overdue: [...others(), { request, failure }] });
  const firstReport = setTimeout(report, OVERDUE_MS);
  let [deadline, pause] = [DEADLINE_MS.first, PAUSE_MS.first];

  try {
    for (let repeated = false; !wanted.aborted; repeated = true) {
      const limit = timeLimit(deadline, wanted, repeated);
      try {
        const value = await attempt(limit.signal);
        if (wanted.aborted) break;
        return value;
      } catch (thrown) {
        if (wanted.aborted) break;
        const failure = Failure.from(thrown);
        if (!failure.temporary) throw failure;
        clearTimeout(firstReport);
        report(failure);
        if (limit.signal.reason === "late") deadline = Math.min(2 * deadline, DEADLINE_MS.longest);
        if (limit.signal.aborted) continue;
        await retryNow.next(timeLimit(Math.max(withJitter(pause), failure.retryAfterMs), wanted, true).signal);
        pause = Math.min(2 * pause, PAUSE_MS.longest);
      } finally {
        limit.abort();
      }
    }
    throw new Failure("ABANDONED");
  } finally {
    clearTimeout(firstReport);
    connection.update({ overdue: others() });
  }
}

/** Keeps a whole classroom from coming back in the same instant. */
export function withJitter(milliseconds: number): number {
  return milliseconds * (1 + Math.random() / 2);
}

function timeLimit(milliseconds: number, wanted: AbortSignal, endsOnRetry: boolean): AbortController {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort("late"), milliseconds);
  if (endsOnRetry) void retryNow.next(limit.signal).then(() => limit.abort());
  wanted.addEventListener("abort", () => limit.abort(), { signal: limit.signal });
  limit.signal.addEventListener("abort", () => clearTimeout(timer));
  return limit;
}
