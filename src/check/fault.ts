import { answerOf } from "../puzzles/answer";
import type { Puzzle } from "../puzzles/puzzle";
import type { Outcome } from "./harness";
import { shrink } from "./shrink";
import type { Run, Solution } from "./solution";

const SHRINK_MS = 5_000;
/** While shrinking, a case gets this long, and a few times what the solution has needed so far, to count as stuck. */
const PATIENCE_MS = 100;
const PATIENCE_FACTOR = 3;
/** With the default timeout of 10 s, an endless loop is reported this soon after the first case began. */
const TIMEOUT_REPORT_MS = 26_000;
/** A run that is known to fail gets this much longer to start and to print. */
const WATCH_MS = 1_500;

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
  const verdict = verdictOf(found.puzzle, found.outcome) as FaultVerdict;
  const stuck = verdict === "timeout";
  const needed = stuck ? found.usualMs : Math.max(found.usualMs, found.milliseconds);
  const patience = Math.min(timeoutMs, (stuck ? PATIENCE_MS : WATCH_MS) + PATIENCE_FACTOR * needed);
  // A shrunk case has only outlasted the patience, so time is kept for it to outlast the whole timeout too.
  const spare = Math.max(TIMEOUT_REPORT_MS, 2 * timeoutMs + SHRINK_MS) - found.elapsedMs - timeoutMs;
  const deadline = performance.now() + (stuck ? Math.min(SHRINK_MS, spare) : SHRINK_MS);

  const symptom = symptomOf(found.puzzle, found.outcome);
  const smallest = await shrink(
    found.puzzle,
    async (candidate) => symptomOf(candidate, (await solution.run(candidate, patience)).outcome) === symptom,
    deadline,
  );

  if (smallest !== found.puzzle) {
    const again = await solution.watch(smallest, timeoutMs + WATCH_MS);
    if (verdictOf(smallest, again.outcome) === verdict) return { verdict, puzzle: smallest, ...again, repeats: true };
  }
  const { outcome, printed } = await solution.watch(found.puzzle, (stuck ? 0 : timeoutMs) + WATCH_MS);
  const repeats = verdictOf(found.puzzle, outcome) === verdict;
  return { verdict, puzzle: found.puzzle, outcome: repeats ? outcome : found.outcome, printed, repeats };
}

/** Two cases fail in the same way when this is equal: the same kind of error on the same line, for example. */
function symptomOf(puzzle: Puzzle, outcome: Outcome): string {
  if ("error" in outcome) return `${outcome.error.split(":")[0]} at ${outcome.line}`;
  return `${verdictOf(puzzle, outcome)} ${"returned" in outcome ? typeof outcome.returned : ""}`;
}
