import { join } from "node:path";
import type { Puzzle } from "../puzzles/puzzle";
import type { Command } from "./child";
import type { RuntimeFailure } from "./harness";
import type { Source } from "./source";
import type { Phrase } from "./words/words";

/** The harnesses are not compiled, so they are found in `src` whether this file runs from there or from `dist`. */
export const HARNESSES = join(__dirname, "../../src/check/harnesses");

/** All that `check` knows about one programming language. */
export interface ProgrammingLanguage {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether files usually have statements at the top level, which run each time they are loaded. */
  readonly runsOnLoading: boolean;
  /** Compiles the source into an empty folder, or throws `NotRun`. */
  prepare(source: Source, folder: string): Promise<Program>;
  /** A statement that calls the solution on a puzzle's input, and fails unless it returns `expected`. */
  testLine(puzzle: Puzzle, expected: number, callee: string): string;
}

export interface Program {
  /** Starts the language's harness on the solution, with at least this many times the stack of a plain run. */
  command(stackScale: number): Command;
  /** Builds a faster version when it is first asked for, and gives its command unless that fails. */
  optimized?(): Promise<Command | undefined>;
  /** What the user should know whatever the verdict. */
  readonly warnings?: readonly Phrase[];
  /** These are shown only beside a fault. */
  readonly compilerWarnings?: string;
  /** Adds what the harness could not say itself, given what the failing run printed. */
  explain?(failure: RuntimeFailure, printed: string): RuntimeFailure | Promise<RuntimeFailure>;
}

/** A value as Python and JavaScript write it. */
export function withBrackets(value: unknown): string {
  return JSON.stringify(value).replaceAll(",", ", ");
}

/** A value as an initializer in Java and C++. */
export function withBraces(value: unknown): string {
  return withBrackets(value).replaceAll("[", "{").replaceAll("]", "}");
}
