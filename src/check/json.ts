import { answerOf } from "../puzzles/answer";
import type { Puzzle } from "../puzzles/puzzle";
import { sourceOf } from "../puzzles/source";
import type { CheckResult } from "./check-file";
import { printableJson } from "./printable";
import { tellOutcome } from "./report";
import { english } from "./words/english";

/** One line of `--json`, which is the same in every language. */
export function toJson(result: CheckResult, timeoutMs: number, link?: string): string {
  const { file, kind = null, verdict, cases, seed } = result;
  const warnings = result.warnings.map((phrase) => phrase(english));
  const common = { file, puzzle: kind, verdict, cases, seed, warnings };
  if (result.verdict === "passed") {
    const { slowestMs, slowCase } = result;
    return printableJson({ ...common, slowestMs, slowCase: slowCase && caseOf(slowCase) });
  }
  if (result.verdict === "not-run") return printableJson({ ...common, message: result.message(english) });

  const { puzzle, outcome, printed, testLine, spoilingCall, repeats } = result;
  const failure = {
    ...caseOf(puzzle),
    ...("returned" in outcome ? { got: outcome.returned } : { error: tellOutcome(outcome, timeoutMs, english) }),
    line: ("error" in outcome && outcome.line) || undefined,
    printed,
    testLine,
    spoilingCall,
    repeats,
  };
  return printableJson({ ...common, failure, link });
}

function caseOf(puzzle: Puzzle): { source: string; expected: number } {
  return { source: sourceOf(puzzle), expected: answerOf(puzzle) };
}
