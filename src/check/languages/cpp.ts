import { writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { catalog } from "../../puzzles/catalog";
import type { Shape } from "../../puzzles/signature";
import { type Command, ON_WINDOWS } from "../child";
import { failureFrom, type RuntimeFailure } from "../harness";
import { HARNESSES, type ProgrammingLanguage, withBraces } from "../language";
import { NotRun } from "../not-run";
import { findTool, runTool, type ToolResult } from "../tools";

const COMPILER = {
  names: ["g++", "clang++"],
  versionFlag: "--version",
  install: "GCC / Clang (macOS: xcode-select --install)",
};
const TYPES: Record<Shape, string> = {
  number: "int",
  numbers: "vector<int>",
  "rows of numbers": "vector<vector<int>>",
  strings: "vector<string>",
};
/** A file beside the solution that had the name of one of these could not be included. */
const SOURCE_FILE = "checked-solution.cpp";
const UNIT_FILE = "checked-unit.cpp";
/** The harness knows the solution's frames by the end of these names. */
const LIBRARY = "solution.so";
const OPTIMIZED_LIBRARY = "optimized-solution.so";

const LIBRARY_FLAGS = [
  "-shared",
  "-fPIC",
  // The solution's own globals win over the C library's of the same name, such as `fork` or `index`.
  "-fvisibility=hidden",
  "-include",
  join(HARNESSES, "adapter.hpp"),
];
/** Without the last two, the optimizer assumes that a loop ends, and may remove one that does not. */
const OPTIMIZED_FLAGS = ["-O2", "-fno-finite-loops", "-fwrapv"];
const DEBUG_FLAGS = [
  // Without optimization it compiles sooner, and a function that lacks a `return` still comes back.
  "-O0",
  // These give line numbers, in a form that older versions of addr2line can read.
  "-gdwarf-4",
  "-g1",
  // An index past the end of a vector stops the program there, instead of reading whatever lies beyond.
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** An index past the end of a plain array stops it too. A trap needs no library of the sanitizer's. */
const BOUNDS_FLAGS = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
/** The sanitizer would blame `fill(&grid[0][0], &grid[N][0], 0)`, which works everywhere. */
const RANGE_OVER_ROWS = /&\s*(\w+)(\[0\]){2,}\s*,\s*&\s*\1\[/;

export const cpp: ProgrammingLanguage = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  runsOnLoading: false,

  async prepare({ file, text }, folder) {
    if (ON_WINDOWS) throw new NotRun((words) => words.needsWsl);
    // Only GCC's library has <bits/stdc++.h>. The harnesses' folder is searched last, and holds one for the others.
    const headers = ["-iquote", dirname(resolve(file)), "-idirafter", HARNESSES];
    const compiler = [...(await findCompiler(folder)), ...headers];
    // The directive keeps the user's line numbers, in messages and in the debugging information.
    const unit = `#line 1 "${SOURCE_FILE}"\n${text}\n\n#line 1 "entry"\nPUZZLE_SESSIONS_ENTRY(${signatures()})\n`;
    await writeFile(join(folder, UNIT_FILE), unit);
    await writeFile(join(folder, SOURCE_FILE), text);

    const build = (name: string, flags: readonly string[]): Promise<ToolResult> =>
      runTool({ argv: [...compiler, ...LIBRARY_FLAGS, ...flags, UNIT_FILE, "-o", name], folder });
    const [library, harness, standsAlone] = await Promise.all([
      build(LIBRARY, [...DEBUG_FLAGS, ...(RANGE_OVER_ROWS.test(text) ? [] : BOUNDS_FLAGS)]),
      runTool({ argv: [...compiler, join(HARNESSES, "harness.cpp"), "-o", "harness", "-ldl"], folder }),
      compilesByItself(compiler, text, folder),
    ]);
    const diagnostics = library.output.replaceAll(SOURCE_FILE, () => file);
    if (!library.ok) throw new NotRun((words) => words.doesNotCompile, diagnostics);
    if (!harness.ok) throw new NotRun((words) => words.cannotBuildHarness(compiler[0]), harness.output);

    const command = (name: string, stackScale: number): Command => ({
      argv: ["./harness", `./${name}`, String(stackScale)],
      folder,
    });
    let optimizing: Promise<ToolResult> | undefined;
    return {
      command: (stackScale) => command(LIBRARY, stackScale),
      async optimized() {
        const { ok } = await (optimizing ??= build(OPTIMIZED_LIBRARY, OPTIMIZED_FLAGS));
        return ok ? command(OPTIMIZED_LIBRARY, 1) : undefined;
      },
      warnings: standsAlone ? [] : [(words) => words.lacksIncludes],
      compilerWarnings: diagnostics,
      explain: (failure, printed) => explain(failure, printed, folder),
    };
  },

  // The arguments are variables, because a solution may take them by reference.
  testLine({ kind, input }, expected) {
    const { parameters } = catalog[kind].signature;
    const variables = Object.entries(input).map(
      ([name, value], index) => `${TYPES[parameters[index].shape]} ${name} = ${withBraces(value)};`,
    );
    const call = `solution(${Object.keys(input).join(", ")})`;
    return `{ ${variables.join(" ")} assert(${call} == ${expected}); } /* needs <cassert> */`;
  },
};

/** Gives the compiler and the flags that are its own. Clang, and GCC from 13, trap at a missing `return`. */
async function findCompiler(folder: string): Promise<string[]> {
  const { name, version } = await findTool(COMPILER, folder);
  const { ok: knowsCpp20 } = await runTool({ argv: [name, "-std=gnu++20", "-E", "-x", "c++", "-"], folder });
  const standard = knowsCpp20 ? "-std=gnu++20" : "-std=gnu++17";
  if (version.includes("clang")) return [name, standard, "-ferror-limit=5", "-fno-strict-return"];
  const traps = Number(/\) (\d+)\./.exec(version)?.[1]) >= 13;
  return [name, standard, "-fmax-errors=5", ...(traps ? ["-fno-unreachable-traps"] : [])];
}

/** The adapter brings in <string> and <vector>. A file that plainly has both is spared a second, slow compilation. */
async function compilesByItself(compiler: readonly string[], text: string, folder: string): Promise<boolean> {
  const included = [...text.matchAll(/^#include\s*<(.*?)>/gm)].map(([, header]) => header);
  if (included.includes("bits/stdc++.h") || (included.includes("string") && included.includes("vector"))) return true;
  const { ok } = await runTool({ argv: [...compiler, "-fsyntax-only", SOURCE_FILE], folder });
  return ok;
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
async function explain(failure: RuntimeFailure, printed: string, folder: string): Promise<RuntimeFailure> {
  const addresses = (failure.frames ?? []).map((offset) => offset.toString(16));
  const { output } = await runTool({ argv: ["addr2line", "--basenames", "-e", LIBRARY, ...addresses], folder });
  const line = /^checked-solution\.cpp:(\d+)/m.exec(output)?.[1];
  return { ...withCause(failure, printed), line: line ? Number(line) : undefined };
}

/** GCC's library prints the check that failed. The sanitizer and Clang's library only trap. */
function withCause(failure: RuntimeFailure, printed: string): RuntimeFailure {
  const condition = /\bstd::.*: Assertion '(.*)' failed/.exec(printed)?.[1];
  if (condition) return failureFrom((words) => words.outsideContainer(condition));
  return /\bSIG(ILL|TRAP)\b/.test(failure.error) ? failureFrom((words) => words.outsideArray) : failure;
}
