import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { catalog } from "../../puzzles/catalog";
import type { Shape } from "../../puzzles/signature";
import { MEMORY_MB } from "../child";
import { HARNESSES, type ProgrammingLanguage, withBraces } from "../language";
import { NotRun } from "../not-run";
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
const USES_JUNIT = /@Test\b|\bassert[A-Z]\w*\(|\borg\.junit\b/;

export const java: ProgrammingLanguage = {
  name: "Java",
  extensions: [".java"],
  runsOnLoading: false,

  async prepare({ file, text }, folder) {
    // A public class must be in a file of its own name, and one that is not public may be in any.
    const lines = text.replace(PUBLIC_TYPE, "").split("\n");
    let compiled = await compile(lines, folder);
    // Imports of libraries that are not here, such as JUnit, are often left over from a test. Unused, they can go.
    const refused = [...compiled.output.matchAll(/^Solution\.java:(\d+):/gm)].map((match) => Number(match[1]));
    const kept = lines.map((line, index) => (refused.includes(index + 1) ? line.replace(IMPORT, "") : line));
    if (!compiled.ok && kept.some((line, index) => line !== lines[index])) compiled = await compile(kept, folder);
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
    const literals = Object.values(input).map((value, place) =>
      Array.isArray(value) ? `new ${TYPES[parameters[place].shape]}${withBraces(value)}` : withBraces(value),
    );
    return `if (${callee}(${literals.join(", ")}) != ${expected}) throw new AssertionError("expected ${expected}");`;
  },
};

async function compile(lines: readonly string[], folder: string): Promise<ToolResult> {
  await writeFile(join(folder, SOURCE_FILE), lines.join("\n"));
  // By default, each `+` of strings is linked when it first runs, which would be slow in every case.
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline"];
  const jvm = JVM_FLAGS.map((flag) => `-J${flag}`);
  const files = [SOURCE_FILE, join(HARNESSES, "CheckHarness.java")];
  return runTool({ argv: ["javac", ...jvm, ...options, "-d", "classes", ...files], folder, env });
}
