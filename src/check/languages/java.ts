import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MEMORY_MB } from "../child";
import {
  doesNotCompile,
  HARNESSES,
  type Language,
  notInstalled,
  runTool,
  type ToolResult,
  withBraces,
} from "../language";

const SOURCE_FILE = "Solution.java";
/** A class with a Korean name is a file with a Korean name, which the JVM can open only in a UTF-8 locale. */
const env = { LC_ALL: "C.UTF-8" };
/** These trade peak speed for a quick start, which suits code that is loaded anew for each case. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
const PUBLIC_TYPE = /\bpublic(?=(\s+(final|abstract|sealed|strictfp))*\s+(class|interface|enum|record)\s)/g;
const IMPORT = /\bimport\s[^;]*;/g;

export const java: Language = {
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
    if (!compiled.ok) throw doesNotCompile(compiled.output.replaceAll(SOURCE_FILE, () => file));

    const options = [
      ...QUICK_JVM,
      `-Xmx${MEMORY_MB}m`,
      // The size of a frame depends on what the JIT has done, so a tight stack would fail now and then.
      "-Xss8m",
      "-XX:-OmitStackTraceInFastThrow",
      // The harness opens its channel by the descriptor's number.
      "--add-opens=java.base/java.io=ALL-UNNAMED",
    ];
    return {
      command: { argv: ["java", ...options, "-cp", "classes", "puzzlesessions.CheckHarness", "classes"], folder, env },
    };
  },

  testLine(input, expected, callee) {
    const call = `${callee}(${Object.values(input).map(literal).join(", ")})`;
    return `if (${call} != ${expected}) throw new AssertionError("expected ${expected}");`;
  },
};

async function compile(lines: readonly string[], folder: string): Promise<ToolResult> {
  await writeFile(join(folder, SOURCE_FILE), lines.join("\n"));
  // By default, each `+` of strings is linked when it first runs, which would be slow in every case.
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "20", "-XDstringConcat=inline"];
  const jvm = [...QUICK_JVM, `-Xmx${MEMORY_MB}m`].map((flag) => `-J${flag}`);
  const files = [SOURCE_FILE, join(HARNESSES, "CheckHarness.java")];
  const result = await runTool({ argv: ["javac", ...jvm, ...options, "-d", "classes", ...files], folder, env });
  if (!result.installed) throw notInstalled("javac", "a JDK, version 11 or later,");
  return result;
}

function literal(value: unknown): string {
  return Array.isArray(value) ? `new ${typeOf(value)}${withBraces(value)}` : withBraces(value);
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return `${typeOf(value[0])}[]`;
  return typeof value === "string" ? "String" : "int";
}
