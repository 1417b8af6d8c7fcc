import type { Shape } from "../../puzzles/signature";
import type { Warning } from "../../puzzles/warnings";
import { counted, formatCount, type Language } from "../../puzzles/words";
import type { Refusal } from "../../refusal";

/** All that `check` says. The Korean has the same keys, and JSON always has the English. */
export const english = {
  language: "en" as Language,
  /** Gives the name that the report uses, from the one that `--puzzle` takes. */
  puzzle: (name: string): string => name,
  shape: (shape: Shape): string => shape,

  // The progress bar.
  loading: "loading",
  casesPassed: (cases: number): string => `cases passed: ${cases}`,
  shrinking: "shrinking a failing case",

  // The verdict.
  verdicts: { passed: "passed", wrong: "wrong answer", error: "error", timeout: "timeout", "not-run": "not run" },
  passedOn: (passed: string, puzzle: string, cases: number): string => `${passed} ${counted(cases, `${puzzle} case`)}`,
  failedOn: (fault: string, puzzle: string, number: number): string =>
    `${fault} on ${puzzle} case ${formatCount(number)}`,
  noProof: "No fault was found. That is no proof: the judge may have a case that these lack.",
  slowest: (milliseconds: number): string => `The slowest case took ${formatCount(milliseconds)} ms.`,
  sameCases: (seed: number, flags: string): string => `Seed ${seed}: add ${flags} to run the same cases again.`,
  briefCase: (source: string | undefined, answer: number): string =>
    `For ${source ?? "a large case"} the answer is ${answer}.`,
  onLine: (line: number): string => `(line ${line})`,
  summary: (files: number, passed: number, faulty: number, notRun: number): string =>
    `${counted(files, "file")}: ${passed} passed, ${faulty} with a fault, ${notRun} not run.`,
  checkAlone: (flags: string): string => `A pass is no proof. For a file's full report, check it alone with ${flags}.`,

  // The report of a fault.
  smallestCase: "The smallest failing case that was found:",
  failingCase: "The failing case:",
  rightAnswer: (answer: number): string => `The right answer is ${answer}.`,
  returned: (value: number | string): string => `Your solution returned ${value}.`,
  timedOut: (seconds: number): string => `It did not return within ${seconds} s.`,
  milderJudge:
    "If it is slow rather than endless: the problem allows this input, but the judge's own tests may be milder.",
  didNotRepeat: "It did not fail in this way when the case was run again:",
  lookForChance: "Look for chance, the clock, or a variable that is read before it is set.",
  spoilingCall: "The file calls solution as it loads, and without that call this case is right:",
  removeCall: "That call leaves a global changed. Remove the call, or reset your globals at the start of solution.",
  moves: "What each move does, with the answer so far:",
  printed: "What it printed on this case:",
  compilerWarnings: "What the compiler warned of:",
  testLine: "A test to paste:",
  onlyThisCase: "To run only this case again, save the test as failing.txt and add --tests failing.txt.",
  playAt: (link: string): string => `Play it at ${link}`,
  playTitle: (file: string): string => `A case that ${file} fails`,
  stopServing: "Press Ctrl-C to stop serving.",
  pasteTests: (endKey: string): string => `Paste the tests, then press ${endKey} on an empty line.`,

  // How a solution failed.
  endedProgram: (status: number): string => `It ended the program, with status ${status}, instead of returning.`,
  crashed: (signal: string, meaning?: string): string => `It crashed with ${signal}${meaning ? ` (${meaning})` : ""}.`,
  signals: {
    SIGSEGV: "a bad memory access or too deep a recursion",
    SIGFPE: "a division by zero",
    SIGKILL: "killed from outside, perhaps for using too much memory",
  } as Partial<Record<string, string>>,
  damagedHarness: "It damaged the program that was running it.",
  outOfMemory: "It ran out of memory.",
  outsideArray: "It used an index outside an array or a container.",
  outsideContainer: (condition: string): string =>
    `It used a container out of range: the library's check "${condition}" failed.`,

  // Warnings.
  warning: (text: string): string => `Warning: ${text}`,
  slowOnCostlyCase: (seconds: number, size: string): string =>
    `It took over ${seconds} s on a legal input that was built to be costly (${size}). ` +
    "The judge's own tests are usually far milder. --json gives that input.",
  casesCut: (skipped: number): string =>
    `A time limit left out ${counted(skipped, "case")}, so another run may differ. With --cases, none is left out.`,
  shrinkingCut: "A time limit cut the shrinking short, so another run may give another case.",
  overflowsDefaultStack:
    "On a large case its recursion overflows Java's default stack of 1 MB, which the judge may use. " +
    "It was given 8 MB here. Use a loop with a queue or a stack instead.",
  lacksIncludes: "It does not compile by itself. Add #include <string> and #include <vector>, which check supplied.",
  failingCallLeftOut: (line: number): string =>
    `The file fails as it loads, so its own calls of solution were left out. The first is on line ${line}.`,
  breaksConstraint: (line: number, broken: readonly Warning[]): string =>
    `The test on line ${line} is outside the original constraints. ${broken.map(({ message }) => message).join(" ")}`,
  expectsOtherAnswer: (line: number, expected: number, answer: number): string =>
    `The test on line ${line} expects ${expected}, but was judged by the right answer, ${answer}.`,
  testsOfOtherPuzzles: (count: number): string => `Left out: ${counted(count, "test")} of another puzzle.`,

  // Why a file was not run.
  noSuchFile: "There is no such file.",
  isFolder: "It is a folder, not a file.",
  unreadable: (code: string): string => `It cannot be read (${code}).`,
  notUtf8: "It is not saved as UTF-8, which may be the cause. Save it as UTF-8 and check it again.",
  unknownLanguage: (known: string): string => `The language is unknown. The file's extension must be one of ${known}.`,
  notInstalled: (tools: readonly string[], install: string): string =>
    `${tools.join(" or ")} was not found on the PATH. Install ${install} to check this file.`,
  toolFails: (tool: string, install: string): string =>
    `${tool} is on the PATH but does not work. macOS and Windows ship stubs under such names. Install ${install}.`,
  toolTooSlow: (tool: string, seconds: number): string => `${tool} did not finish within ${seconds} s.`,
  cannotBuildHarness: (compiler: string): string => `${compiler} cannot build the program that runs it.`,
  needsWsl: "C++ cannot be checked on Windows itself. Run check in WSL.",
  doesNotCompile: "It does not compile.",
  hasJUnitTests:
    "It has JUnit tests in it, and check has no JUnit. Move them to another file, and give that to --tests.",
  failsToLoad: "It fails while it is being loaded.",
  removeLeftovers: (lines: readonly string[]): string =>
    "It fails while it is being loaded, as it would on the judge. " +
    `Remove ${/^\d+$/.test(lines.join()) ? "line" : "lines"} ${lines.join(", ")}: solution runs without that code.`,
  loadsForEver: (seconds: number): string =>
    `Loading it took over ${seconds} s. Look for an endless loop outside solution.`,
  noSolution: (headings: readonly { call: string; puzzle: string }[]): string =>
    "No function called solution with the right parameters was found. " +
    `It must be ${headings.map(({ call, puzzle }) => `${call} for the ${puzzle}`).join(", or ")}.`,
  ambiguousPuzzle: (names: string): string =>
    `The parameters of solution do not tell which puzzle it solves. Name it with --puzzle ${names}.`,
  noTestsFor: (puzzle: string): string => `It solves the ${puzzle} puzzle, and none of the tests is for that.`,

  // Why no file was run.
  unknownPuzzle: (given: string, names: string): string => `--puzzle is ${given}. Choose from ${names}.`,
  testRefused: (line: number): string => `Line ${line} is refused.`,
  refusal: ({ message }: Refusal): string => message,
};
