import { answerOf } from "../puzzles/answer";
import { sourceOf } from "../puzzles/source";
import type { CheckResult } from "./check-file";
import { tellOutcome } from "./report";
import { english } from "./words/english";

/** One line of `--json`, which is the same in every language. */
export function toJson(result: CheckResult, timeoutMs: number, link?: string): string {
  const { file, kind = null, verdict, cases, seed } = result;
  const warnings = result.warnings.map((phrase) => phrase(english));
  const common = { file, puzzle: kind, verdict, cases, seed, warnings };
  if (result.verdict === "passed") return JSON.stringify({ ...common, slowestMs: result.slowestMs });
  if (result.verdict === "not-run") return JSON.stringify({ ...common, message: result.message(english) });

  const { puzzle, outcome, printed, testLine, spoilingCall, repeats } = result;
  const failure = {
    source: sourceOf(puzzle),
    expected: answerOf(puzzle),
    ...("returned" in outcome ? { got: outcome.returned } : { error: tellOutcome(outcome, timeoutMs, english) }),
    line: ("error" in outcome && outcome.line) || undefined,
    printed,
    testLine,
    spoilingCall,
    repeats,
  };
  return JSON.stringify({ ...common, failure, link });
}
