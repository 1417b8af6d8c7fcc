import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Puzzle } from "../puzzles/puzzle";
import { Harness, type Outcome, type RuntimeFailure, tellFailure } from "./harness";
import { type Clues, type Identity, identify } from "./identify";
import type { Program, ProgrammingLanguage } from "./language";
import { FailsToLoad } from "./not-run";
import { quoteLine, type Source } from "./source";
import type { Words } from "./words/words";

/** A harness does some work of its own the first time it loads a solution, and on a busy machine that takes a while. */
const FIRST_LOAD_MS = 3_000;
const ROOMY_STACK = 1.5;

export interface Run {
  readonly outcome: Outcome;
  readonly milliseconds: number;
}

export interface SolutionOptions extends Clues {
  readonly timeoutMs: number;
}

/** A user's file, compiled and ready to be called. It runs one case at a time. */
export class Solution {
  private stackScale = 1;

  private constructor(
    readonly program: Program,
    readonly identity: Identity,
    private harness: Harness,
    private readonly timeoutMs: number,
  ) {}

  /** Calls `use` with the solution, and then removes its processes and files. Throws `NotRun` if it does not load. */
  static async open<Result>(
    language: ProgrammingLanguage,
    source: Source,
    { timeoutMs, ...clues }: SolutionOptions,
    use: (solution: Solution) => Promise<Result>,
  ): Promise<Result> {
    const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-check-"));
    const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    process.on("exit", removeFolder);
    let running: { stop(): Promise<unknown> } | undefined;
    try {
      const program = await language.prepare(source, folder);
      const harness = (running = await Harness.start(program.command(1), false));
      const description = await harness.describe(timeoutMs + FIRST_LOAD_MS);
      if ("timedOut" in description) throw new FailsToLoad((words) => words.loadsForEver(timeoutMs / 1_000));
      if ("error" in description) throw await failedToLoad(program, source, description, harness);
      const identity = identify(description.solutions, clues);
      return await use((running = new Solution(program, identity, harness, timeoutMs)));
    } finally {
      await running?.stop();
      process.off("exit", removeFolder);
      removeFolder();
    }
  }

  async run(puzzle: Puzzle, timeoutMs = this.timeoutMs): Promise<Run> {
    if (!this.harness.alive) {
      this.harness = await Harness.start(this.program.command(this.stackScale), false);
      // This pays for the first load, so that the call's time is the solution's alone.
      const description = await this.harness.describe(this.timeoutMs + FIRST_LOAD_MS);
      if (!("solutions" in description)) return { outcome: description, milliseconds: 0 };
    }
    return this.call(this.harness, puzzle, timeoutMs);
  }

  /** Runs one case in an optimized build. It gives undefined where there is none. */
  async runOptimized(puzzle: Puzzle): Promise<Run | undefined> {
    const command = await this.program.optimized?.();
    if (!command) return undefined;
    const harness = await Harness.start(command, false);
    const run = await this.call(harness, puzzle, this.timeoutMs);
    await harness.stop();
    return run;
  }

  /** From now on, `run` overflows the stack only on a case that a plain run overflows by a wide margin. */
  async widenStack(): Promise<void> {
    this.stackScale = ROOMY_STACK;
    await this.harness.stop();
  }

  /** Runs one case in a new process, with the stack of a plain run, and keeps what the call prints. */
  async runAlone(puzzle: Puzzle, timeoutMs: number): Promise<{ outcome: Outcome; printed: string }> {
    const harness = await Harness.start(this.program.command(1), true);
    const { outcome } = await this.call(harness, puzzle, timeoutMs);
    const printed = await harness.stop();
    return { outcome: "error" in outcome ? await explainFailure(this.program, outcome, printed) : outcome, printed };
  }

  stop(): Promise<unknown> {
    return this.harness.stop();
  }

  private async call(harness: Harness, puzzle: Puzzle, timeoutMs: number): Promise<Run> {
    const start = performance.now();
    const outcome = await harness.call(this.identity.index, Object.values(puzzle.input), timeoutMs);
    return { outcome, milliseconds: performance.now() - start };
  }
}

async function explainFailure(program: Program, failure: RuntimeFailure, printed: string): Promise<RuntimeFailure> {
  return (await program.explain?.(failure, printed)) ?? failure;
}

async function failedToLoad(
  program: Program,
  source: Source,
  failure: RuntimeFailure,
  harness: Harness,
): Promise<FailsToLoad> {
  // A harness that died has said why only on standard error.
  const died = !harness.alive;
  const printed = await harness.stop();
  const explained = await explainFailure(program, failure, printed);
  const details = [
    (words: Words) => tellFailure(explained, words),
    explained.line ? quoteLine(source, explained.line) : "",
    died ? printed.trimEnd() : "",
  ];
  return new FailsToLoad((words) => words.failsToLoad, details, explained.outermostLine ?? explained.line ?? undefined);
}
