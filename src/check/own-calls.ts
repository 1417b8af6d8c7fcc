// A file may call `solution` as it loads, to print or to test.
import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { verdictOf } from "./fault";
import type { ProgrammingLanguage } from "./language";
import { NotRun } from "./not-run";
import { Solution, type SolutionOptions } from "./solution";
import type { Source } from "./source";
import { linesBefore, type Statement, statementsOf, withoutStatements } from "./statements";

const CALL = /(?<!\b(def|function)\s+)\bsolution\s*\(/;
const DEFINITION = /\b(def|function)\s+solution\b|\bsolution\s*=(?!=)/;

/** A statement that calls `solution` and does not define it. */
interface Call extends Statement {
  /** The line of the call itself. */
  readonly line: number;
}

/** Gives a version of the file that loads because it lacks its own calls, if there is one. */
export async function withoutOwnCalls(
  language: ProgrammingLanguage,
  source: Source,
  options: SolutionOptions,
): Promise<{ source: Source; firstCall: number } | undefined> {
  const calls = findCalls(language, source);
  if (calls.length === 0) return undefined;
  const versions = [withoutStatements(source, calls)];
  // What follows a call may need its result, so the end may go too, unless it holds another version of `solution`.
  const cut = linesBefore(source, calls[0].start);
  if (!DEFINITION.test(source.text.slice(cut.text.length))) versions.push(cut);

  for (const version of versions) {
    const loads = await holds(language, version, options, () => Promise.resolve(true));
    if (loads) return { source: version, firstCall: calls[0].line + 1 };
  }
  return undefined;
}

/** Gives the line of a call that the file makes as it loads, if the solution gets this case right without that call. */
export async function findSpoilingCall(
  language: ProgrammingLanguage,
  source: Source,
  puzzle: Puzzle,
  timeoutMs: number,
): Promise<number | undefined> {
  const calls = findCalls(language, source);
  if (calls.length === 0) return undefined;
  const passes = (version: Source): Promise<boolean> =>
    holds(language, version, { timeoutMs, descriptor: catalog[puzzle.kind] }, async (solution) => {
      const { outcome } = await solution.run(puzzle);
      return verdictOf(puzzle, outcome) === "passed";
    });
  if (await passes(withoutStatements(source, calls))) return calls[0].line + 1;

  // What follows a call may need its result, so the file is also tried with its end cut off. The fault may lie in that
  // end, as in a second version of `solution`, so a call is blamed only if the case is right before it and not after.
  for (const { line, start, end } of calls) {
    if (!(await passes(linesBefore(source, start)))) break;
    if (!(await passes(linesBefore(source, end)))) return line + 1;
  }
  return undefined;
}

function findCalls(language: ProgrammingLanguage, source: Source): Call[] {
  return statementsOf(language, source).flatMap((statement) => {
    const { start, lines } = statement;
    const calling = lines.findIndex((line) => CALL.test(line));
    return calling === -1 || DEFINITION.test(lines[0]) ? [] : { ...statement, line: start + calling };
  });
}

/** False for a version of the file that cannot be run. */
async function holds(
  language: ProgrammingLanguage,
  version: Source,
  options: SolutionOptions,
  test: (solution: Solution) => Promise<boolean>,
): Promise<boolean> {
  try {
    return await Solution.open(language, version, options, test);
  } catch (error) {
    if (error instanceof NotRun) return false;
    throw error;
  }
}
