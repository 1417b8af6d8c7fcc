import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { checkFile, type Faulty } from "../../src/check/check-file";
import { english } from "../../src/check/words/english";
import { findTests } from "../../src/cli/check-tests";
import { catalog } from "../../src/puzzles/catalog";
import { Random } from "../../src/puzzles/random";
import { tutorFor } from "../../src/puzzles/tutor";
import { newFolder } from "../support/database";
import { CLI } from "../support/server";

const TOOLS = { ".py": ["python3"], ".java": ["javac"], ".cpp": ["g++", "clang++"] };
const found = new Map<string, boolean>();

/** `test`, or `test.skip` on a machine that lacks the file's toolchain. CI has them all, so nothing is skipped there. */
export function testWith(name: string) {
  const tools: string[] = TOOLS[extname(name)];
  if (!tools || process.env.CI) return test;
  if (!found.has(tools[0])) {
    found.set(
      tools[0],
      tools.some((tool) => spawnSync(tool, ["--version"]).status === 0),
    );
    if (!found.get(tools[0])) console.warn(`Skipping the ${extname(name)} tests of check: no ${tools.join(" or ")}.`);
  }
  return found.get(tools[0]) ? test : test.skip;
}

/** One of the right solutions, or a faulty one if a piece of it is replaced. */
export function solution(name: string, right = "", faulty = "") {
  const text = readFileSync(join(__dirname, "solutions", name), "utf8");
  if (!text.includes(right)) throw new Error(`${name} does not contain ${right}`);
  return text.replace(right, faulty);
}

export function saved(name: string, text: string | Buffer) {
  const file = join(newFolder(), name);
  writeFileSync(file, text);
  return file;
}

export const sample = (name: string) => readFileSync(join(__dirname, "samples", name), "utf8");

/** With this many cases, a check runs all but the random ones. */
export function listedCases(kind) {
  const { cases } = tutorFor(kind);
  const random = new Random(1);
  return [...catalog[kind].examples, ...cases.edges(random), ...cases.extremes(random), ...cases.costly(random)].length;
}

/** The result of a check, with its sentences in English. */
export async function checked(name: string, text: string | Buffer, options = {}) {
  const defaults = { seed: 1, cases: 1_000, timeoutMs: 30_000, findTests };
  const result = await checkFile(saved(name, text), { ...defaults, ...options });
  const message = "message" in result ? result.message(english) : undefined;
  return { ...(result as Faulty), message, warnings: result.warnings.map((phrase) => phrase(english)) };
}

/** Starts the command in an empty folder, with an empty folder for its temporary files. */
export function startCheck(args: string[], env = {}) {
  const [cwd, temporary] = [newFolder(), newFolder()];
  const child = spawn(process.execPath, [CLI, "check", ...args], {
    cwd,
    env: { ...process.env, TMPDIR: temporary, LC_ALL: "C.UTF-8", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, cwd, temporary, output, ended };
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
