import { writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { catalog } from "../../puzzles/catalog";
import type { Shape } from "../../puzzles/signature";
import { MEMORY_MB } from "../child";
import { HARNESSES, type ProgrammingLanguage, withBraces } from "../language";
import { NotRun } from "../not-run";
import type { Source } from "../source";
import { findTool, runTool, type ToolResult } from "../tools";

const JAVAC = { names: ["javac"], versionFlag: "-version", install: "JDK 11+" };
const TYPES: Record<Shape, string> = {
  number: "int",
  numbers: "int[]",
  "rows of numbers": "int[][]",
  strings: "String[]",
};
const SOURCE_FILE = "Solution.java";
/** A class with a Korean name is a file with a Korean name, which the JVM can open only in a UTF-8 locale. */
const env = { LC_ALL: "C.UTF-8" };
/** These trade peak speed for a quick start, which suits code that is loaded anew for each case. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const JVM_FLAGS = [
  ...QUICK_JVM,
  `-Xmx${MEMORY_MB}m`,
  ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const PUBLIC_TYPE = /\bpublic(?=(\s+(final|abstract|sealed|strictfp))*\s+(class|interface|enum|record)\s)/g;
const IMPORT = /\bimport\s[^;]*;/g;
const PACKAGE = /^\s*package\s+([^\s;]+)\s*;/m;
const USES_JUNIT = /@Test\b|\bassert[A-Z]\w*\(|\borg\.junit\b/;

export const java: ProgrammingLanguage = {
  name: "Java",
  extensions: [".java"],
  runsOnLoading: false,

  async prepare(source, folder) {
    const { file, text } = source;
    const compiled = await compileLeniently(source, folder);
    if (!compiled.ok) {
      // A failure may only mean that there is no compiler. Looking for one first would slow every check.
      await findTool(JAVAC, folder);
      const errors = compiled.output.replaceAll(SOURCE_FILE, () => file);
      const hasTests = text.includes("org.junit") && USES_JUNIT.test(compiled.output);
      throw new NotRun((words) => (hasTests ? words.hasJUnitTests : words.doesNotCompile), errors);
    }

    const options = [...JVM_FLAGS, "-XX:-OmitStackTraceInFastThrow"];
    const argv = ["java", ...options, "-cp", "classes", "puzzlesessions.CheckHarness", "classes"];
    // The harness always has eight times the stack of a plain run.
    return { command: () => ({ argv, folder, env }) };
  },

  testLine({ kind, input }, expected, callee) {
    const { parameters } = catalog[kind].signature;
    const literals = Object.values(input).map((value, index) =>
      Array.isArray(value) ? `new ${TYPES[parameters[index].shape]}${withBraces(value)}` : withBraces(value),
    );
    return `if (${callee}(${literals.join(", ")}) != ${expected}) throw new AssertionError("expected ${expected}");`;
  },
};

async function compileLeniently(source: Source, folder: string): Promise<ToolResult> {
  // A public class must be in a file of its own name, and one that is not public may be in any.
  const whole = source.text.replace(PUBLIC_TYPE, "");
  const first = await compile(whole, folder);
  if (first.ok) return first;

  // Imports of libraries that are not here, such as JUnit, are often left over from a test. Unused, they can go.
  const refused = [...first.output.matchAll(/^Solution\.java:(\d+):/gm)].map((match) => Number(match[1]));
  const trimmed = whole
    .split("\n")
    .map((line, index) => (refused.includes(index + 1) ? line.replace(IMPORT, "") : line))
    .join("\n");
  const alone = trimmed === whole ? first : await compile(trimmed, folder);
  if (alone.ok) return alone;

  // The files beside it come last, because someone's Queue.java would hide that of java.util.
  for (const text of new Set([whole, trimmed])) {
    const withNeighbours = await compile(text, folder, sourceRootOf(source));
    if (withNeighbours.ok) return withNeighbours;
  }
  return alone;
}

/** The folder in which the file's package starts. */
function sourceRootOf({ file, text }: Source): string {
  const packageFolders = PACKAGE.exec(text)?.[1].split(".") ?? [];
  return resolve(dirname(file), ...packageFolders.map(() => ".."));
}

async function compile(text: string, folder: string, sourceRoot = "."): Promise<ToolResult> {
  await writeFile(join(folder, SOURCE_FILE), text);
  // By default, each `+` of strings is linked when it first runs, which would be slow in every case.
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline"];
  const jvm = JVM_FLAGS.map((flag) => `-J${flag}`);
  const files = [SOURCE_FILE, join(HARNESSES, "CheckHarness.java")];
  return runTool({
    argv: ["javac", ...jvm, ...options, "-sourcepath", sourceRoot, "-d", "classes", ...files],
    folder,
    env,
  });
}
