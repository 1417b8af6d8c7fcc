import { answerOf } from "../puzzles/answer";
import type { PuzzleKind } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { DEFAULT_CASES, type Stage, stagesFor } from "./cases";
import { type Fault, minimizeFault } from "./fault";
import { stageOf, type Test, warningsAbout } from "./given-tests";
import { ambiguousPuzzle } from "./identify";
import type { ProgrammingLanguage } from "./language";
import { languageOf } from "./languages/languages";
import { findLeftovers } from "./leftovers";
import { FailsToLoad, NotRun } from "./not-run";
import { findSpoilingCall, withoutOwnCalls } from "./own-calls";
import { runCases, type RunOptions } from "./run-cases";
import { Solution, type SolutionOptions } from "./solution";
import { readSource, type Source } from "./source";
import { nameOf, type Phrase, sizeOf } from "./words/words";

/** An ordinary solution needs a tenth of this for a stage, so only a slow one is cut short. */
const DEFAULT_STAGE_MS = 30_000;

export interface CheckOptions extends SolutionOptions, Partial<RunOptions> {
  readonly seed: number;
  /** When this is given, no time limit leaves a case out. */
  readonly cases?: number;
  /** These are run in place of the cases that `check` makes. */
  readonly tests?: readonly Test[];
  /** Gives the tests that can be read in a solution's own text. */
  readonly findTests?: (text: string) => readonly Test[];
  readonly onFault?: () => void;
}

interface Checked {
  readonly file: string;
  readonly seed: number;
  readonly kind?: PuzzleKind;
  /** How many cases ran, a failing one included. */
  readonly cases: number;
  readonly warnings: readonly Phrase[];
}

export interface Faulty extends Checked, Fault {
  readonly source: Source;
  readonly testLine: string;
  /** The line of the file's own call of `solution`, when the case is right without it. */
  readonly spoilingCall?: number;
  readonly compilerWarnings?: string;
}

export type CheckResult =
  | Faulty
  | (Checked & { readonly verdict: "passed"; readonly slowestMs: number; readonly slowCase?: Puzzle })
  | (Checked & { readonly verdict: "not-run"; readonly message: Phrase });

export async function checkFile(file: string, options: CheckOptions): Promise<CheckResult> {
  let source: Source | undefined;
  try {
    const language = languageOf(file);
    source = await readSource(file);
    return await checkSource(language, source, options);
  } catch (error) {
    if (!(error instanceof NotRun)) throw error;
    const { phrase } = source?.isUtf8 === false ? new NotRun((words) => words.notUtf8, error.phrase) : error;
    const { seed, descriptor } = options;
    return { file, seed, kind: descriptor?.kind, cases: 0, warnings: [], verdict: "not-run", message: phrase };
  }
}

async function checkSource(language: ProgrammingLanguage, source: Source, options: CheckOptions): Promise<CheckResult> {
  try {
    return await check(language, source, options, []);
  } catch (error) {
    if (!(error instanceof FailsToLoad)) throw error;
    const result = await checkWithoutOwnCalls(language, source, options);
    if (result) return result;
    const leftovers = await findLeftovers(language, source, options, error);
    throw leftovers.length > 0 ? new NotRun((words) => words.removeLeftovers(leftovers), ...error.details) : error;
  }
}

/** A file that fails as it loads may only be failing a test of its own, which then shows the fault. */
async function checkWithoutOwnCalls(
  language: ProgrammingLanguage,
  source: Source,
  options: CheckOptions,
): Promise<CheckResult | undefined> {
  const bare = await withoutOwnCalls(language, source, options);
  if (!bare) return undefined;
  const ownTests = options.findTests?.(source.text) ?? [];
  const legal = ownTests.filter(({ puzzle }) => puzzle.warnings().length === 0);
  const result = await check(language, bare.source, options, legal);
  // The judge would load the whole file, so with no fault to show, what counts is that it does not load.
  if (result.verdict === "passed" && !options.tests) return undefined;
  return { ...result, warnings: [(words) => words.failingCallLeftOut(bare.firstCall), ...result.warnings] };
}

function check(
  language: ProgrammingLanguage,
  source: Source,
  options: CheckOptions,
  ownTests: readonly Test[],
): Promise<CheckResult> {
  const { seed, tests, timeoutMs, onProgress } = options;
  const testedKinds = tests?.map(({ puzzle }) => puzzle.kind);
  return Solution.open(language, source, { ...options, testedKinds }, async (solution): Promise<CheckResult> => {
    const { descriptor, callee, certain } = solution.identity;
    const { kind } = descriptor;
    const stageMs = tests || options.cases ? Infinity : (options.stageMs ?? DEFAULT_STAGE_MS);
    const tally = await runCases(solution, chooseStages(kind, options, ownTests), { stageMs, onProgress });
    const warnings = [...(solution.program.warnings ?? []), ...warningsAbout(tests ?? [], kind), ...tally.warnings];
    const checked = { file: source.file, seed, kind, cases: tally.cases, warnings };
    if (!tally.found) {
      const { slowCase, slowestMs } = tally;
      if (slowCase) warnings.push((words) => words.slowOnCostlyCase(timeoutMs / 1_000, sizeOf(slowCase, words)));
      return { ...checked, verdict: "passed", slowestMs: Math.ceil(slowestMs), slowCase };
    }
    // A solution that fails the very first example may well be one for another puzzle.
    if (!certain && tally.cases === 1 && tally.found.origin !== "given") throw ambiguousPuzzle();

    options.onFault?.();
    const fault = await minimizeFault(solution, tally.found, timeoutMs);
    if (!source.isUtf8) warnings.push((words) => words.notUtf8);
    if (fault.shrinking === "cut") warnings.push((words) => words.shrinkingCut);
    const worthTracing = fault.repeats && fault.verdict !== "timeout";
    const spoilingCall = worthTracing ? await findSpoilingCall(language, source, fault.puzzle, timeoutMs) : undefined;
    const testLine = language.testLine(fault.puzzle, answerOf(fault.puzzle), callee);
    const { compilerWarnings } = solution.program;
    return { ...checked, ...fault, source, testLine, spoilingCall, compilerWarnings };
  });
}

function chooseStages(kind: PuzzleKind, options: CheckOptions, ownTests: readonly Test[]): Stage[] {
  const { tests, seed, cases = DEFAULT_CASES } = options;
  if (!tests) return [stageOf(ownTests, kind), ...stagesFor(kind, seed, cases)];
  const stage = stageOf(tests, kind);
  if (stage.count === 0) throw new NotRun((words) => words.noTestsFor(nameOf(kind, words)));
  return [stage];
}
