import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Descriptor, Puzzle } from "../puzzles/puzzle";
import { Harness, type Outcome, type RuntimeFailure } from "./harness";
import { type Identity, identify } from "./identify";
import { type Language, NotRun, type Program, type Source } from "./language";

/** Starting a runtime is not the solution's time, and on a busy machine it takes a while. */
const STARTUP_MS = 3_000;

export interface Run {
  readonly outcome: Outcome;
  readonly milliseconds: number;
}

export interface SolutionOptions {
  readonly timeoutMs: number;
  /** The puzzle, if the user named it. */
  readonly descriptor?: Descriptor;
}

/** A user's file, compiled and ready to be called. It runs one case at a time. */
export class Solution {
  private constructor(
    readonly program: Program,
    readonly identity: Identity,
    private harness: Harness,
    private readonly timeoutMs: number,
  ) {}

  /** Calls `use` with the solution, and then removes its processes and files. Throws `NotRun` if it does not load. */
  static async open<Result>(
    language: Language,
    source: Source,
    { timeoutMs, descriptor }: SolutionOptions,
    use: (solution: Solution) => Promise<Result>,
  ): Promise<Result> {
    const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-check-"));
    const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    process.on("exit", removeFolder);
    let running: { stop(): Promise<unknown> } | undefined;
    try {
      const program = await language.prepare(source, folder);
      const harness = (running = new Harness(program.command, false));
      const description = await harness.describe(timeoutMs + STARTUP_MS);
      if ("timedOut" in description) {
        throw new NotRun(`Loading it took over ${timeoutMs / 1_000} s. Look for an endless loop outside solution.`);
      }
      if ("error" in description) throw await failedToLoad(program, source, description, harness);
      const identity = identify(description.solutions, descriptor);
      return await use((running = new Solution(program, identity, harness, timeoutMs)));
    } finally {
      await running?.stop();
      process.off("exit", removeFolder);
      removeFolder();
    }
  }

  async run(puzzle: Puzzle, timeoutMs = this.timeoutMs): Promise<Run> {
    if (!this.harness.alive) {
      this.harness = new Harness(this.program.command, false);
      // The answer shows that the harness has started, so that the call's time is the solution's alone.
      const description = await this.harness.describe(this.timeoutMs + STARTUP_MS);
      if (!("solutions" in description)) return { outcome: description, milliseconds: 0 };
    }
    const start = performance.now();
    const outcome = await this.harness.call(this.identity.index, Object.values(puzzle.input), timeoutMs);
    return { outcome, milliseconds: performance.now() - start };
  }

  /** Runs one case in a new process, and keeps what it prints. The timeout includes the start of that process. */
  async runAlone(puzzle: Puzzle, timeoutMs: number): Promise<{ outcome: Outcome; printed: string }> {
    const harness = new Harness(this.program.command, true);
    const outcome = await harness.call(this.identity.index, Object.values(puzzle.input), timeoutMs);
    const printed = await harness.stop();
    return { outcome: "error" in outcome ? await explainFailure(this.program, outcome, printed) : outcome, printed };
  }

  stop(): Promise<unknown> {
    return this.harness.stop();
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
): Promise<NotRun> {
  // A harness that died has said why only on standard error.
  const died = !harness.alive;
  const printed = await harness.stop();
  const { error, line } = await explainFailure(program, failure, printed);
  const details = [error, line ? quoteLine(source, line) : "", died ? printed.trimEnd() : ""];
  return new NotRun(["It fails while it is being loaded.", ...details].filter(Boolean).join("\n"));
}

export function quoteLine({ file, text }: Source, line: number): string {
  return `${file}:${line}: ${text.split("\n")[line - 1]?.trim().slice(0, 200) ?? ""}`;
}
