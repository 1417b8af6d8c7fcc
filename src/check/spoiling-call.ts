import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { verdictOf } from "./fault";
import { type Language, NotRun, type Source } from "./language";
import { Solution } from "./solution";

const CALL = /(?<!\b(def|function)\s+)\bsolution\s*\(/;
const COMMENT = /^\s*(#|\/\/)/;
/** A line that is indented, blank or starts with a closing bracket belongs to the statement above it. */
const STARTS_STATEMENT = /^[^\s)\]}]/;
const TIMEOUT_MS = 2_000;

/**
 * Gives the line of a call that the file makes as it loads, if the solution gets this case right without that call.
 * The text is only skimmed for calls, which is safe because each guess is then put to the test.
 */
export async function findSpoilingCall(
  language: Language,
  source: Source,
  puzzle: Puzzle,
): Promise<number | undefined> {
  const lines = source.text.split("\n");
  let start = 0;
  const statementOf = lines.map((line, index) => (start = STARTS_STATEMENT.test(line) ? index : start));
  const calls = [...lines.keys()].filter((index) => CALL.test(lines[index]) && !COMMENT.test(lines[index]));
  if (!language.runsOnLoading || calls.length === 0) return undefined;

  const passesWith = (kept: readonly string[]): Promise<boolean> =>
    passes(language, { ...source, text: kept.join("\n") }, puzzle);
  const calling = calls.map((index) => statementOf[index]);
  if (await passesWith(lines.filter((_, index) => !calling.includes(statementOf[index])))) return calls[0] + 1;

  // What follows a call may need its result, so the file is also tried with its end cut off. The fault may lie in that
  // end, as in a second version of `solution`, so a call is blamed only if the case is right before it and not after.
  for (const call of calls) {
    const statement = statementOf[call];
    if (!(await passesWith(lines.slice(0, statement)))) break;
    if (!(await passesWith(lines.slice(0, statementOf.lastIndexOf(statement) + 1)))) return call + 1;
  }
  return undefined;
}

async function passes(language: Language, source: Source, puzzle: Puzzle): Promise<boolean> {
  try {
    const options = { timeoutMs: TIMEOUT_MS, descriptor: catalog[puzzle.kind] };
    const { outcome } = await Solution.open(language, source, options, (solution) => solution.run(puzzle));
    return verdictOf(puzzle, outcome) === "passed";
  } catch (error) {
    if (error instanceof NotRun) return false;
    throw error;
  }
}
