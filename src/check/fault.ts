import { answerOf } from "../puzzles/answer";
import type { Puzzle } from "../puzzles/puzzle";
import type { Outcome } from "./harness";
import { shrink } from "./shrink";
import type { Run, Solution } from "./solution";

const SHRINK_MS = 5_000;
/** While shrinking, a case times out after this long, plus a few times what such a case has needed so far. */
const SHORT_TIMEOUT_MS = 100;
const SHORT_TIMEOUT_FACTOR = 3;
/** An endless loop is to be confirmed this soon after the first case. Shrinking is cut short to leave time for that. */
const CONFIRMED_WITHIN_MS = 24_000;
/** Time on top of a call's own, for a process to start or for a busy machine to catch up. */
const SLACK_MS = 1_500;

type FaultVerdict = "wrong" | "error" | "timeout";

export interface Fault {
  readonly verdict: FaultVerdict;
  readonly puzzle: Puzzle;
  readonly outcome: Outcome;
  readonly printed: string;
  /** False when the case, run again by itself, did not fail in the same way. */
  readonly repeats: boolean;
}

/** The first case that failed, and what is known of the cases before it. */
export interface FailingCase extends Run {
  readonly puzzle: Puzzle;
  /** The longest that a case of this size or less took to pass. */
  readonly usualMs: number;
  /** The time since the first case began. */
  readonly elapsedMs: number;
}

export function verdictOf(puzzle: Puzzle, outcome: Outcome): FaultVerdict | "passed" {
  if ("timedOut" in outcome) return "timeout";
  if ("error" in outcome) return "error";
  return outcome.returned === answerOf(puzzle) ? "passed" : "wrong";
}

/** Shrinks a failing case, and runs the result once more by itself to be sure of it and to see what it prints. */
export async function minimizeFault(solution: Solution, found: FailingCase, timeoutMs: number): Promise<Fault> {
  const smallest = await shrinkCase(solution, found, timeoutMs);
  if (smallest !== found.puzzle) {
    const again = await solution.runAlone(smallest, timeoutMs + SLACK_MS);
    const verdict = verdictOf(smallest, again.outcome);
    if (verdict !== "passed") return { verdict, puzzle: smallest, ...again, repeats: true };
  }

  // The first case has already had the whole timeout, so there is no need to wait that out again.
  const verdict = verdictOf(found.puzzle, found.outcome) as FaultVerdict;
  const waitMs = verdict === "timeout" ? SLACK_MS : timeoutMs + SLACK_MS;
  const { outcome, printed } = await solution.runAlone(found.puzzle, waitMs);
  const repeats = verdictOf(found.puzzle, outcome) === verdict;
  return { verdict, puzzle: found.puzzle, outcome: repeats ? outcome : found.outcome, printed, repeats };
}

function shrinkCase(solution: Solution, found: FailingCase, timeoutMs: number): Promise<Puzzle> {
  const timedOut = "timedOut" in found.outcome;
  const shortTimeoutMs = timedOut
    ? SHORT_TIMEOUT_MS + SHORT_TIMEOUT_FACTOR * found.usualMs
    : SLACK_MS + SHORT_TIMEOUT_FACTOR * Math.max(found.usualMs, found.milliseconds);
  // A case that is shrunk has only outlasted the short timeout, so time is kept to run it for the full one.
  // No time is kept if two full timeouts would not fit anyway.
  const keepsTime = timedOut && 2 * timeoutMs < CONFIRMED_WITHIN_MS;
  const spareMs = keepsTime ? CONFIRMED_WITHIN_MS - found.elapsedMs - timeoutMs : Infinity;
  const deadline = performance.now() + Math.min(SHRINK_MS, spareMs);

  const symptom = symptomOf(found.puzzle, found.outcome);
  const failsAlike = async (candidate: Puzzle): Promise<boolean> => {
    const { outcome } = await solution.run(candidate, Math.min(shortTimeoutMs, timeoutMs, SHRINK_MS));
    return symptomOf(candidate, outcome) === symptom;
  };
  return shrink(found.puzzle, failsAlike, deadline);
}

/** Two cases fail in the same way when this is equal: the same kind of error on the same line, for example. */
function symptomOf(puzzle: Puzzle, outcome: Outcome): string {
  if ("error" in outcome) return `${outcome.error.split(":")[0]} at ${outcome.line}`;
  return `${verdictOf(puzzle, outcome)} ${"returned" in outcome ? typeof outcome.returned : ""}`;
}
