import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { SingleBar } from "cli-progress";
import { createColors } from "picocolors";
import { checkFile, type CheckOptions, type CheckResult } from "../check/check-file";
import { Reporter } from "../check/report";
import { catalog, puzzleKinds } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import { quote } from "../refusal";
import { type CheckFlags, exitStatus } from "./check";
import { Playground } from "./playground";

/** Seeds that are made up are short, because people type them. */
const RANDOM_SEED_LIMIT = 1_000_000;

export async function checkFiles(files: readonly string[], flags: CheckFlags): Promise<void> {
  const options: CheckOptions = {
    descriptor: flags.puzzle === undefined ? undefined : descriptorNamed(flags.puzzle),
    cases: flags.cases,
    seed: flags.seed ?? randomInt(RANDOM_SEED_LIMIT),
    timeoutMs: flags.timeout * 1_000,
  };
  // Leaving through `exit` lets its listeners stop the solution and remove the temporary files.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(process.exitCode ?? 128 + constants.signals[signal]));
  }

  const colors = createColors(Boolean(process.stdout.isTTY && process.stdout.hasColors()));
  const reporter = new Reporter(colors, flags.timeout);
  const results: CheckResult[] = [];
  let playground: Playground | undefined;
  for (const file of files) {
    const result = await checkShowingProgress(file, options);
    results.push(result);
    if (!flags.json) console.log(files.length === 1 ? reporter.full(result) : reporter.brief(result));
    const link =
      flags.play && "puzzle" in result
        ? await (playground ??= await Playground.start()).add(result.puzzle, file)
        : undefined;
    if (flags.json) console.log(reporter.json(result, link));
    else if (link) console.log(`Play it at ${link}`);
  }
  if (files.length > 1 && !flags.json) console.log(`\n${reporter.summary(results)}`);

  process.exitCode = Math.max(...results.map(statusOf));
  if (playground) console.error("Press Ctrl-C to stop serving.");
}

function descriptorNamed(name: string): Descriptor {
  const kind = puzzleKinds.find((candidate) => candidate === name.toUpperCase());
  if (kind) return catalog[kind];
  throw new Error(`--puzzle is ${quote(name)}. Choose from ${puzzleKinds.join(", ").toLowerCase()}.`);
}

function statusOf({ verdict }: CheckResult): number {
  if (verdict === "passed") return exitStatus.passed;
  return verdict === "not-run" ? exitStatus.notRun : exitStatus.fault;
}

/** The bar is drawn on standard error, and only when that is a terminal. */
async function checkShowingProgress(file: string, options: CheckOptions): Promise<CheckResult> {
  const bar = new SingleBar({ format: "{bar} {stage}", barsize: 24, clearOnComplete: true, linewrap: true });
  bar.start(1, 0, { stage: "loading" });
  try {
    return await checkFile(file, {
      ...options,
      onProgress: (cases, done) => bar.update(done, { stage: `cases passed: ${cases}` }),
      onFault: () => bar.update({ stage: "shrinking a failing case" }),
    });
  } finally {
    bar.stop();
  }
}
