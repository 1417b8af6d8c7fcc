import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { catalog } from "../../puzzles/catalog";
import type { RuntimeFailure } from "../harness";
import { doesNotCompile, HARNESSES, type Language, NotRun, notInstalled, runTool, withBraces } from "../language";

const SOURCE_FILE = "solution.cpp";
const LIBRARY = "solution.so";

const LIBRARY_FLAGS = [
  // Without optimization it compiles sooner, and a function that lacks a `return` still comes back.
  "-O0",
  // These give line numbers, in a form that older versions of addr2line can read.
  "-gdwarf-4",
  "-g1",
  // An index past the end of a vector stops the program there, instead of reading whatever lies beyond.
  "-D_GLIBCXX_ASSERTIONS",
  // The solution's own globals win over the C library's of the same name, such as `fork` or `index`.
  "-fvisibility=hidden",
  // Only GCC's library has <bits/stdc++.h>. This folder is searched last, and holds one for the others.
  "-idirafter",
  HARNESSES,
  "-shared",
  "-fPIC",
];

export const cpp: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  runsOnLoading: false,

  async prepare({ file, text }, folder) {
    const compiler = await findCompiler(folder);
    // The directive keeps the user's line numbers, in messages and in the debugging information.
    const unit = `#line 1 "${SOURCE_FILE}"\n${text}\n\n#line 1 "entry"\nPUZZLE_SESSIONS_ENTRY(${signatures()})\n`;
    await writeFile(join(folder, "unit.cpp"), unit);
    await writeFile(join(folder, SOURCE_FILE), text);

    const adapter = ["-include", join(HARNESSES, "adapter.hpp")];
    const [library, harness] = await Promise.all([
      runTool({ argv: [...compiler, ...LIBRARY_FLAGS, ...adapter, "unit.cpp", "-o", LIBRARY], folder }),
      runTool({ argv: [...compiler, join(HARNESSES, "harness.cpp"), "-o", "harness", "-ldl"], folder }),
    ]);
    const diagnostics = library.output.replaceAll(SOURCE_FILE, () => file);
    if (!library.ok) throw doesNotCompile(diagnostics);
    if (!harness.ok) throw new NotRun(`${compiler[0]} cannot build the program that runs it.\n${harness.output}`);
    return {
      command: { argv: ["./harness", `./${LIBRARY}`], folder },
      warnings: diagnostics,
      explain: (failure, printed) => explain(failure, printed, folder),
    };
  },

  // The arguments are variables, because a solution may take them by reference.
  testLine(input, expected) {
    const variables = Object.entries(input).map(([name, value]) => `${typeOf(value)} ${name} = ${withBraces(value)};`);
    const call = `solution(${Object.keys(input).join(", ")})`;
    return `{ ${variables.join(" ")} assert(${call} == ${expected}); } /* needs <cassert> */`;
  },
};

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return `vector<${typeOf(value[0])}>`;
  return typeof value === "string" ? "string" : "int";
}

/** Gives the compiler and the flags that are its own. Clang, and GCC from 13, trap at a missing `return`. */
async function findCompiler(folder: string): Promise<string[]> {
  for (const name of ["g++", "clang++"]) {
    const { installed, output } = await runTool({ argv: [name, "--version"], folder });
    if (!installed) continue;
    if (output.includes("clang")) return [name, "-std=gnu++17", "-ferror-limit=5", "-fno-strict-return"];
    const traps = Number(/\) (\d+)\./.exec(output)?.[1]) >= 13;
    return [name, "-std=gnu++17", "-fmax-errors=5", ...(traps ? ["-fno-unreachable-traps"] : [])];
  }
  throw notInstalled("g++ or clang++", "one of them");
}

/** Each puzzle's parameters as a `Signature` of adapter.hpp, which has a type named after each shape. */
function signatures(): string {
  return Object.values(catalog)
    .map(({ signature: { parameters } }) => {
      const types = parameters.map(({ shape }) => `puzzle_sessions::${shape.replaceAll(" ", "_")}`);
      const described = JSON.stringify({ parameters: parameters.map(({ shape }) => ({ shape })) });
      return `puzzle_sessions::Signature<${types.join(", ")}>{${JSON.stringify(described)}}`;
    })
    .join(", ");
}

/** Finds the innermost frame that is in the user's file. Without `addr2line` there is no line. */
async function explain(
  { error, frames = [] }: RuntimeFailure,
  printed: string,
  folder: string,
): Promise<RuntimeFailure> {
  const addresses = frames.map((offset) => offset.toString(16));
  const { output } = await runTool({ argv: ["addr2line", "--basenames", "-e", LIBRARY, ...addresses], folder });
  const line = /^solution\.cpp:(\d+)/m.exec(output)?.[1];
  const condition = /\bstd::.*: Assertion '(.*)' failed/.exec(printed)?.[1];
  return {
    error: condition ? `It used a container out of range: the library's check "${condition}" failed.` : error,
    line: line ? Number(line) : undefined,
  };
}
