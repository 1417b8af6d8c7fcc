import { answerOf } from "../puzzles/answer";
import type { PuzzleKind } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import type { Stage } from "./cases";
import type { Phrase } from "./words/words";

/** A case that the user wrote down. */
export interface Test {
  readonly puzzle: Puzzle;
  readonly line: number;
  /** The answer that the text gave, if it gave one. */
  readonly expected: number | null;
}

export function stageOf(tests: readonly Test[], kind: PuzzleKind): Stage {
  const puzzles = tests.map(({ puzzle }) => puzzle).filter((puzzle) => puzzle.kind === kind);
  return { origin: "given", count: puzzles.length, puzzles };
}

/** What is odd about the tests themselves. */
export function warningsAbout(tests: readonly Test[], kind: PuzzleKind): Phrase[] {
  const warnings: Phrase[] = [];
  const fitting = tests.filter(({ puzzle }) => puzzle.kind === kind);
  for (const { puzzle, line, expected } of fitting) {
    const broken = puzzle.warnings();
    if (broken.length > 0) warnings.push((words) => words.breaksConstraint(line, broken));
    const answer = answerOf(puzzle);
    if (expected !== null && expected !== answer) {
      warnings.push((words) => words.expectsOtherAnswer(line, expected, answer));
    }
  }
  if (fitting.length < tests.length) warnings.push((words) => words.testsOfOtherPuzzles(tests.length - fitting.length));
  return warnings;
}
