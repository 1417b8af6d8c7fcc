import type { Puzzle } from "../puzzles/puzzle";
import type { Origin, Stage } from "./cases";
import { type FailingCase, verdictOf } from "./fault";
import type { Run, Solution } from "./solution";
import { TimeLimit } from "./time-limit";
import type { Phrase } from "./words/words";

export interface RunOptions {
  /** After this long, the rest of a stage is left out. */
  readonly stageMs: number;
  readonly onProgress?: (cases: number, total: number) => void;
}

export interface Tally {
  /** How many cases ran, a failing one included. */
  readonly cases: number;
  /** The longest that a case took to pass. */
  readonly slowestMs: number;
  readonly warnings: readonly Phrase[];
  /** The first costly case that timed out. That is no fault, because the judge's own tests are far milder. */
  readonly slowCase?: Puzzle;
  readonly found?: FailingCase;
}

/** Runs the cases in order, until one fails. */
export async function runCases(
  solution: Solution,
  stages: readonly Stage[],
  { stageMs, onProgress }: RunOptions,
): Promise<Tally> {
  const total = stages.reduce((sum, { count }) => sum + count, 0);
  let [cases, skipped, slowestMs] = [0, 0, 0];
  let deep = false;
  let slowCase: Puzzle | undefined;
  const tally = (found?: FailingCase): Tally => {
    const warnings: Phrase[] = [];
    if (deep) warnings.push((words) => words.overflowsDefaultStack);
    if (skipped > 0) warnings.push((words) => words.casesCut(skipped));
    return { cases, slowestMs, warnings, slowCase, found };
  };

  for (const { origin, count, puzzles } of stages) {
    const limit = new TimeLimit(stageMs);
    const casesAfter = cases + count;
    for (const puzzle of puzzles) {
      const run = await runCase(solution, puzzle, origin);
      cases++;
      const verdict = verdictOf(puzzle, run.outcome);
      if (verdict === "passed") slowestMs = Math.max(slowestMs, run.milliseconds);
      else if (verdict === "timeout" && origin === "costly") slowCase ??= puzzle;
      else return tally({ ...run, puzzle, origin, usualMs: slowestMs });
      deep ||= "overflowsDefaultStack" in run.outcome;
      onProgress?.(cases, total - skipped);
      if (limit.isReached()) break;
    }
    skipped += casesAfter - cases;
  }
  return tally();
}

/**
 * An optimizer may do anything with undefined behaviour: hide a fault, or break code that works without it. So it is
 * asked only whether a case that timed out can be done in time. A small case times out only in an endless loop.
 */
async function runCase(solution: Solution, puzzle: Puzzle, origin: Origin): Promise<Run> {
  const run = await solution.run(puzzle);
  if (!("timedOut" in run.outcome) || origin === "small") return run;
  const optimized = await solution.runOptimized(puzzle);
  return optimized && verdictOf(puzzle, optimized.outcome) === "passed" ? optimized : run;
}
