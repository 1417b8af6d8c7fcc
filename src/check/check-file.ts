import { readFile } from "node:fs/promises";
import { answerOf } from "../puzzles/answer";
import type { PuzzleKind } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { casesFor } from "./cases";
import { type FailingCase, type Fault, minimizeFault, verdictOf } from "./fault";
import { ambiguousPuzzle } from "./identify";
import { type Language, NotRun, type Source } from "./language";
import { languageOf } from "./languages/languages";
import { Solution, type SolutionOptions } from "./solution";
import { findSpoilingCall } from "./spoiling-call";

/** Unless told how many cases to run, `check` stops at the first of these that it reaches. */
const DEFAULT_GOALS = [
  { cases: 5_000, ms: 0 },
  { cases: 1_000, ms: 3_000 },
  { cases: 0, ms: 12_000 },
];

export interface CheckOptions extends SolutionOptions {
  readonly seed: number;
  readonly cases?: number;
  /** `done` is a share, from 0 to 1. */
  readonly onProgress?: (cases: number, done: number) => void;
  readonly onFault?: () => void;
}

interface Checked {
  readonly file: string;
  readonly seed: number;
  readonly kind?: PuzzleKind;
  /** How many cases ran, a failing one included. */
  readonly cases: number;
}

export interface Faulty extends Checked, Fault {
  readonly source: Source;
  readonly testLine: string;
  /** The line of the file's own call of `solution`, when the case is right without it. */
  readonly spoilingCall?: number;
  readonly compilerWarnings?: string;
}

export type CheckResult = Faulty | (Checked & ({ verdict: "passed" } | { verdict: "not-run"; message: string }));

export async function checkFile(file: string, options: CheckOptions): Promise<CheckResult> {
  try {
    if (process.platform === "win32") throw new NotRun("check needs Linux or macOS. On Windows, run it in WSL.");
    const language = languageOf(file);
    const source = await readSource(file);
    return await Solution.open(language, source, options, (solution) => check(solution, language, source, options));
  } catch (error) {
    if (!(error instanceof NotRun)) throw error;
    const { seed, descriptor } = options;
    return { file, seed, kind: descriptor?.kind, cases: 0, verdict: "not-run", message: error.message };
  }
}

async function readSource(file: string): Promise<Source> {
  try {
    return { file, text: new TextDecoder().decode(await readFile(file)) };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new NotRun(code === "ENOENT" ? "There is no such file." : `It cannot be read: ${message}`);
  }
}

async function check(
  solution: Solution,
  language: Language,
  source: Source,
  options: CheckOptions,
): Promise<CheckResult> {
  const { descriptor, callee, certain } = solution.identity;
  const { cases, found } = await runCases(solution, options);
  const checked = { file: source.file, seed: options.seed, kind: descriptor.kind, cases };
  if (!found) return { ...checked, verdict: "passed" };
  // A solution that fails the very first example may well be one for another puzzle.
  if (!certain && cases === 1) throw ambiguousPuzzle();

  options.onFault?.();
  const fault = await minimizeFault(solution, found, options.timeoutMs);
  const worthTracing = fault.repeats && fault.verdict !== "timeout";
  const spoilingCall = worthTracing ? await findSpoilingCall(language, source, fault.puzzle) : undefined;
  const testLine = language.testLine(fault.puzzle.input, answerOf(fault.puzzle), callee);
  return { ...checked, ...fault, source, testLine, spoilingCall, compilerWarnings: solution.program.warnings };
}

async function runCases(solution: Solution, options: CheckOptions): Promise<{ cases: number; found?: FailingCase }> {
  const goals = options.cases === undefined ? DEFAULT_GOALS : [{ cases: options.cases, ms: 0 }];
  const puzzles = casesFor(solution.identity.descriptor, options.seed);
  const slowestBySize = new Map<number, number>();
  const start = performance.now();
  for (let cases = 1; ; cases++) {
    const puzzle: Puzzle = puzzles.next().value;
    const run = await solution.run(puzzle);
    const elapsedMs = performance.now() - start;
    if (verdictOf(puzzle, run.outcome) !== "passed") {
      const usualMs = Math.max(0, ...[...slowestBySize].map(([size, ms]) => (size <= puzzle.size ? ms : 0)));
      return { cases, found: { ...run, puzzle, usualMs, elapsedMs } };
    }
    slowestBySize.set(puzzle.size, Math.max(run.milliseconds, slowestBySize.get(puzzle.size) ?? 0));

    const done = Math.max(...goals.map((goal) => Math.min(cases / goal.cases, elapsedMs / goal.ms, 1)));
    options.onProgress?.(cases, done);
    if (done === 1) return { cases };
  }
}
