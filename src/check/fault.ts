import { answerOf } from "../puzzles/answer";
import type { Puzzle } from "../puzzles/puzzle";
import type { Origin } from "./cases";
import type { Outcome } from "./harness";
import { shrink } from "./shrink";
import type { Run, Solution } from "./solution";
import { TimeLimit } from "./time-limit";

/** Shrinking is bounded by counted work. These limits are for a slow solution, and for one whose every failure is a wait. */
const SHRINK_MS = 20_000;
const SHRINK_TIMEOUT_MS = 5_000;
/** While a timeout is shrunk, a case times out after this long, plus a few times the slowest case so far. */
const SHORT_TIMEOUT_MS = 100;
const SHORT_TIMEOUT_FACTOR = 3;
/** Time on top of a call's own, for a new process to warm up or for a busy machine to catch up. */
const SLACK_MS = 1_500;

type FaultVerdict = "wrong" | "error" | "timeout";

export interface Fault {
  readonly verdict: FaultVerdict;
  readonly puzzle: Puzzle;
  readonly origin: Origin;
  /** It is "cut" when a time limit had a say in the result, which another run may then not repeat. */
  readonly shrinking: "whole" | "cut" | "none";
  readonly outcome: Outcome;
  readonly printed: string;
  /** False when the case, run again by itself, did not fail in the same way. */
  readonly repeats: boolean;
}

/** The first case that failed. */
export interface FailingCase extends Run {
  readonly puzzle: Puzzle;
  readonly origin: Origin;
  /** The longest that a case before it took. */
  readonly usualMs: number;
}

export function verdictOf(puzzle: Puzzle, outcome: Outcome): FaultVerdict | "passed" {
  if ("timedOut" in outcome) return "timeout";
  if ("error" in outcome) return "error";
  return outcome.returned === answerOf(puzzle) ? "passed" : "wrong";
}

/** Shrinks a failing case, and runs the result once more by itself to be sure of it and to see what it prints. */
export async function minimizeFault(solution: Solution, found: FailingCase, timeoutMs: number): Promise<Fault> {
  const { origin, puzzle } = found;
  const verdict = verdictOf(puzzle, found.outcome) as FaultVerdict;
  const shrunk =
    origin === "given" ? { puzzle, shrinking: "none" as const } : await shrinkCase(solution, found, timeoutMs);
  if (shrunk.puzzle !== puzzle) {
    const again = await solution.runAlone(shrunk.puzzle, timeoutMs + SLACK_MS);
    const verdictAgain = verdictOf(shrunk.puzzle, again.outcome);
    if (verdictAgain !== "passed") return { ...shrunk, ...again, verdict: verdictAgain, origin, repeats: true };
  }

  // The first case has already had the whole timeout, so there is no need to wait that out again.
  const waitMs = verdict === "timeout" ? Math.min(SLACK_MS, timeoutMs) : timeoutMs + SLACK_MS;
  const { outcome, printed } = await solution.runAlone(puzzle, waitMs);
  const repeats = verdictOf(puzzle, outcome) === verdict;
  // A smaller case that passed after all had only outlasted the short timeout.
  const shrinking = verdict === "timeout" && shrunk.puzzle !== puzzle ? "cut" : shrunk.shrinking;
  return { puzzle, shrinking, verdict, origin, outcome: repeats ? outcome : found.outcome, printed, repeats };
}

async function shrinkCase(
  solution: Solution,
  found: FailingCase,
  timeoutMs: number,
): Promise<Pick<Fault, "puzzle" | "shrinking">> {
  const timedOut = "timedOut" in found.outcome;
  const shortTimeoutMs = timedOut
    ? Math.min(SHORT_TIMEOUT_MS + SHORT_TIMEOUT_FACTOR * found.usualMs, SHRINK_TIMEOUT_MS)
    : SLACK_MS + SHORT_TIMEOUT_FACTOR * Math.max(found.usualMs, found.milliseconds);
  // A case at the very edge of the stack would pass where the user runs it.
  await solution.widenStack();

  const symptom = symptomOf(found.puzzle, found.outcome);
  let gaveUpOnOne = false;
  const failsAlike = async (candidate: Puzzle): Promise<boolean> => {
    const { outcome } = await solution.run(candidate, Math.min(shortTimeoutMs, timeoutMs));
    gaveUpOnOne ||= "timedOut" in outcome && !timedOut;
    return symptomOf(candidate, outcome) === symptom;
  };
  const limit = new TimeLimit(timedOut ? SHRINK_TIMEOUT_MS : SHRINK_MS);
  const puzzle = await shrink(found.puzzle, failsAlike, limit);
  return { puzzle, shrinking: gaveUpOnOne || limit.isReached() ? "cut" : "whole" };
}

/** Two cases fail in the same way when this is equal: the same kind of error on the same line, for example. */
function symptomOf(puzzle: Puzzle, outcome: Outcome): string {
  if ("error" in outcome) return `${outcome.error.split(":")[0]} at ${outcome.line}`;
  return `${verdictOf(puzzle, outcome)} ${"returned" in outcome ? typeof outcome.returned : ""}`;
}
