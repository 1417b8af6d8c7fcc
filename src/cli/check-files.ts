import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { SingleBar } from "cli-progress";
import { createColors } from "picocolors";
import { checkFile, type CheckOptions, type CheckResult } from "../check/check-file";
import { CSV_HEADER, toCsvRow } from "../check/csv";
import { toJson } from "../check/json";
import { Reporter } from "../check/report";
import { type Words, wordsIn } from "../check/words/words";
import { catalog, puzzleKinds } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import { type Language, languages } from "../puzzles/words";
import { quote } from "../refusal";
import type { CheckFlags } from "./check";
import { findTests, readTests } from "./check-tests";
import { Playground } from "./playground";

/** Seeds that are made up are short, because people type them. */
const RANDOM_SEED_LIMIT = 1_000_000;
/** This is what a shell gives for a program that its reader has left. Windows has no number for that signal. */
const BROKEN_PIPE_STATUS = 141;

export async function checkFiles(files: readonly string[], flags: CheckFlags): Promise<CheckResult[]> {
  leaveThroughExit();
  const language = flags.lang ?? languageOfLocale();
  const words = wordsIn[language];
  const options: CheckOptions = {
    descriptor: flags.puzzle === undefined ? undefined : descriptorNamed(flags.puzzle, words),
    cases: flags.cases,
    seed: flags.seed ?? randomInt(RANDOM_SEED_LIMIT),
    timeoutMs: flags.timeout * 1_000,
    tests: flags.tests === undefined ? undefined : await readTests(flags.tests, words),
    findTests,
  };

  const colors = createColors(Boolean(!flags.csv && process.stdout.isTTY && process.stdout.hasColors()));
  const reporter = new Reporter(language, colors, options);
  const results: CheckResult[] = [];
  let playground: Playground | undefined;
  if (flags.csv) process.stdout.write(CSV_HEADER);
  for (const file of files) {
    const result = await checkShowingProgress(file, options, words);
    results.push(result);
    if (flags.csv) process.stdout.write(toCsvRow(result, reporter.remarks(result)));
    else if (!flags.json) console.log(files.length === 1 ? reporter.full(result) : reporter.brief(result));
    const link =
      flags.play && "puzzle" in result
        ? await (playground ??= await Playground.start(flags, words)).add(result)
        : undefined;
    if (flags.json) console.log(toJson(result, options.timeoutMs, link));
    else if (link) console.log(words.playAt(link));
  }
  // The summary has the seed, for which the table has no column.
  if (flags.csv) console.error(reporter.summary(results));
  else if (files.length > 1 && !flags.json) console.log(`\n${reporter.summary(results)}`);
  if (playground) console.error(words.stopServing);
  return results;
}

/** Leaving through `exit` lets its listeners stop the solution and remove the temporary files. */
function leaveThroughExit(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"] as const) {
    process.on(signal, () => process.exit(process.exitCode ?? 128 + constants.signals[signal]));
  }
  for (const output of [process.stdout, process.stderr]) {
    output.on("error", () => process.exit(process.exitCode ?? BROKEN_PIPE_STATUS));
  }
}

function languageOfLocale(): Language {
  const { language } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
  return languages.find((known) => known === language) ?? "en";
}

function descriptorNamed(name: string, words: Words): Descriptor {
  const kind = puzzleKinds.find((candidate) => candidate === name.toUpperCase());
  if (kind) return catalog[kind];
  throw new Error(words.unknownPuzzle(quote(name), puzzleKinds.join(", ").toLowerCase()));
}

/** The bar is drawn on standard error, and only when that is a terminal. */
async function checkShowingProgress(file: string, options: CheckOptions, words: Words): Promise<CheckResult> {
  const bar = new SingleBar({ format: "{bar} {stage}", barsize: 24, clearOnComplete: true, linewrap: true });
  bar.start(1, 0, { stage: words.loading });
  try {
    return await checkFile(file, {
      ...options,
      onProgress: (cases, total) => bar.update(cases / total, { stage: words.casesPassed(cases) }),
      onFault: () => bar.update({ stage: words.shrinking }),
    });
  } finally {
    bar.stop();
  }
}
