import type { Stage } from "./cases";
import { type FailingCase, verdictOf } from "./fault";
import type { Solution } from "./solution";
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
  const tally = (found?: FailingCase): Tally => {
    const warnings: Phrase[] = [];
    if (deep) warnings.push((words) => words.overflowsDefaultStack);
    if (skipped > 0) warnings.push((words) => words.casesCut(skipped));
    return { cases, slowestMs, warnings, found };
  };

  for (const { origin, count, puzzles } of stages) {
    const deadline = performance.now() + stageMs;
    const casesAfter = cases + count;
    for (const puzzle of puzzles) {
      const run = await solution.run(puzzle);
      cases++;
      if (verdictOf(puzzle, run.outcome) !== "passed") return tally({ ...run, puzzle, origin, usualMs: slowestMs });
      slowestMs = Math.max(slowestMs, run.milliseconds);
      deep ||= "overflowsDefaultStack" in run.outcome;
      onProgress?.(cases, total - skipped);
      if (performance.now() > deadline) break;
    }
    skipped += casesAfter - cases;
  }
  return tally();
}
