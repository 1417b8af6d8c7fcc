import type { ProgrammingLanguage } from "./language";
import { FailsToLoad, NotRun } from "./not-run";
import { Solution, type SolutionOptions } from "./solution";
import type { Source } from "./source";
import { type Statement, statementsOf, withoutStatements } from "./statements";

/** Each one costs a new process. */
const MOST_LEFTOVERS = 10;

/**
 * Gives the lines, as in "4" or "6-8", of each statement that stops the file from loading, such as a call of a function
 * that is gone. It gives none unless the solution runs without them: what it needs must be fixed and not removed.
 */
export async function findLeftovers(
  language: ProgrammingLanguage,
  source: Source,
  options: SolutionOptions,
  firstFailure: FailsToLoad,
): Promise<string[]> {
  const statements = statementsOf(language, source);
  const leftovers: Statement[] = [];
  let line = firstFailure.topLevelLine;
  while (leftovers.length < MOST_LEFTOVERS) {
    const failing = statements.find(({ start, end }) => line && start < line && line <= end);
    if (!failing || leftovers.includes(failing)) break;
    leftovers.push(failing);
    try {
      const runs = await Solution.open(language, withoutStatements(source, leftovers), options, runsExamples);
      return runs ? leftovers.map(rangeOf) : [];
    } catch (error) {
      if (!(error instanceof NotRun)) throw error;
      line = error instanceof FailsToLoad ? error.topLevelLine : undefined;
    }
  }
  return [];
}

async function runsExamples(solution: Solution): Promise<boolean> {
  const { descriptor } = solution.identity;
  for (const example of descriptor.examples) {
    const { outcome } = await solution.run(descriptor.create(example));
    if (!("returned" in outcome)) return false;
  }
  return true;
}

function rangeOf({ start, lines }: Statement): string {
  const length = lines.findLastIndex((line) => line.trim()) + 1;
  return length > 1 ? `${start + 1}-${start + length}` : `${start + 1}`;
}
