import { join } from "node:path";
import { Child, type Command, NOT_INSTALLED } from "./child";
import type { RuntimeFailure } from "./harness";

/** The harnesses are not compiled, so they are found in `src` whether this file runs from there or from `dist`. */
export const HARNESSES = join(__dirname, "../../src/check/harnesses");

const TOOL_TIMEOUT_MS = 120_000;

/** All that `check` knows about one programming language. */
export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Whether files usually have statements at the top level, which run each time they are loaded. */
  readonly runsOnLoading: boolean;
  /** Compiles the source into an empty folder, or throws `NotRun`. */
  prepare(source: Source, folder: string): Promise<Program>;
  /** A statement that calls the solution on a puzzle's input, and fails unless it returns `expected`. */
  testLine(input: object, expected: number, callee: string): string;
}

export interface Source {
  /** The file's name as the user gave it, for messages. */
  readonly file: string;
  readonly text: string;
}

export interface Program {
  /** Starts the language's harness on the solution. */
  readonly command: Command;
  /** What the compiler warned of. It is shown only beside a fault. */
  readonly warnings?: string;
  /** Adds what the harness could not say itself, given what the failing run printed. */
  explain?(failure: RuntimeFailure, printed: string): RuntimeFailure | Promise<RuntimeFailure>;
}

/** The file cannot be checked at all. The message gives the cause. */
export class NotRun extends Error {}

export interface ToolResult {
  readonly ok: boolean;
  readonly installed: boolean;
  readonly output: string;
}

/** Runs a compiler or the like to its end. */
export async function runTool(command: Command): Promise<ToolResult> {
  const child = new Child(command, true);
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    void child.stop();
  }, TOOL_TIMEOUT_MS);
  const { status } = await child.ended;
  clearTimeout(timer);
  if (late) throw new NotRun(`${command.argv[0]} did not finish within ${TOOL_TIMEOUT_MS / 1_000} s.`);
  return { ok: status === 0, installed: status !== NOT_INSTALLED, output: child.output.trimEnd() };
}

export function notInstalled(tool: string, what: string): NotRun {
  return new NotRun(`${tool} was not found on the PATH. Install ${what} to check this file.`);
}

export function doesNotCompile(compilerOutput: string): NotRun {
  return new NotRun(`It does not compile.\n${compilerOutput}`);
}

/** A value as Python and JavaScript write it. */
export function withBrackets(value: unknown): string {
  return JSON.stringify(value).replaceAll(",", ", ");
}

/** A value as an initializer in Java and C++. */
export function withBraces(value: unknown): string {
  return withBrackets(value).replaceAll("[", "{").replaceAll("]", "}");
}
