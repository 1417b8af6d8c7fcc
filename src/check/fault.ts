import { answerOf } from "../puzzles/answer";
import type { Puzzle } from "../puzzles/puzzle";
import type { Outcome } from "./harness";
import { shrink } from "./shrink";
import type { Run, Solution } from "./solution";

const SHRINK_MS = 5_000;
/** While shrinking, a case counts as stuck after this long, plus a few times what such a case has needed so far. */
const PATIENCE_MS = 100;
const PATIENCE_FACTOR = 3;
/** Under the default timeout, shrinking gives way so that an endless loop is confirmed this soon after the first case. */
const CONFIRMED_WITHIN_MS = 24_000;
/** Time on top of a call's own, for a process to start or for a busy machine to catch up. */
const SLACK_MS = 1_500;

export type FaultVerdict = "wrong" | "error" | "timeout";

export interface Fault {
  readonly verdict: FaultVerdict;
  readonly puzzle: Puzzle;
  readonly outcome: Outcome;
  readonly printed: string;
  /** False when the case, run again by itself, did not fail in the same way. */
  readonly repeats: boolean;
}

/** The first case that failed, and what is known of the cases before it. */
export interface Finding extends Run {
  readonly puzzle: Puzzle;
  /** The longest that a case of this size or less took to pass. */
  readonly usualMs: number;
  /** Since the first case began. */
  readonly elapsedMs: number;
}

export function verdictOf(puzzle: Puzzle, outcome: Outcome): FaultVerdict | "passed" {
  if ("timedOut" in outcome) return "timeout";
  if ("error" in outcome) return "error";
  return outcome.returned === answerOf(puzzle) ? "passed" : "wrong";
}

/** Shrinks a failing case, and runs the result once more by itself to be sure of it and to see what it prints. */
export async function minimizeFault(solution: Solution, found: Finding, timeoutMs: number): Promise<Fault> {
  const smallest = await shrinkFinding(solution, found, timeoutMs);
  if (smallest !== found.puzzle) {
    const again = await solution.watch(smallest, timeoutMs + SLACK_MS);
    const verdict = verdictOf(smallest, again.outcome);
    if (verdict !== "passed") return { verdict, puzzle: smallest, ...again, repeats: true };
  }

  // The first case has already had the whole timeout, so there is no need to wait that out again.
  const verdict = verdictOf(found.puzzle, found.outcome) as FaultVerdict;
  const { outcome, printed } = await solution.watch(found.puzzle, (verdict === "timeout" ? 0 : timeoutMs) + SLACK_MS);
  const repeats = verdictOf(found.puzzle, outcome) === verdict;
  return { verdict, puzzle: found.puzzle, outcome: repeats ? outcome : found.outcome, printed, repeats };
}

function shrinkFinding(solution: Solution, found: Finding, timeoutMs: number): Promise<Puzzle> {
  const stuck = "timedOut" in found.outcome;
  const patience = stuck
    ? PATIENCE_MS + PATIENCE_FACTOR * found.usualMs
    : SLACK_MS + PATIENCE_FACTOR * Math.max(found.usualMs, found.milliseconds);
  // A stuck case that is shrunk has only outlasted the patience, so time is kept for it to outlast the timeout too.
  const spare = CONFIRMED_WITHIN_MS - found.elapsedMs - timeoutMs;
  const hurried = stuck && 2 * timeoutMs < CONFIRMED_WITHIN_MS;
  const deadline = performance.now() + Math.min(SHRINK_MS, hurried ? spare : Infinity);

  const symptom = symptomOf(found.puzzle, found.outcome);
  const failsAlike = async (candidate: Puzzle): Promise<boolean> => {
    const { outcome } = await solution.run(candidate, Math.min(patience, timeoutMs, SHRINK_MS));
    return symptomOf(candidate, outcome) === symptom;
  };
  return shrink(found.puzzle, failsAlike, deadline);
}

/** Two cases fail in the same way when this is equal: the same kind of error on the same line, for example. */
function symptomOf(puzzle: Puzzle, outcome: Outcome): string {
  if ("error" in outcome) return `${outcome.error.split(":")[0]} at ${outcome.line}`;
  return `${verdictOf(puzzle, outcome)} ${"returned" in outcome ? typeof outcome.returned : ""}`;
}
