import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { MEMORY_MB } from "../child";
import { failureFrom } from "../harness";
import { HARNESSES, type ProgrammingLanguage, withBrackets } from "../language";

/** V8 has 984 kB by default, and the harness uses a little. */
const STACK_KB = 1_000;
const NODE_FLAGS = [
  "--experimental-vm-modules",
  "--no-warnings",
  // The cache would keep each case's copy of a module, with all of its globals, until the heap was full.
  "--no-compilation-cache",
  `--max-old-space-size=${MEMORY_MB}`,
];

export const javascript: ProgrammingLanguage = {
  name: "JavaScript",
  extensions: [".js", ".cjs", ".mjs"],
  runsOnLoading: true,

  async prepare({ file, text }, folder) {
    await writeFile(join(folder, "solution.js"), text);
    const harness = [join(HARNESSES, "harness.cjs"), "solution.js", resolve(file)];
    return {
      command: (stackScale) => ({
        argv: [process.execPath, ...NODE_FLAGS, `--stack-size=${STACK_KB * stackScale}`, ...harness],
        folder,
      }),
      explain: (failure, printed) =>
        /heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(printed)
          ? failureFrom((words) => words.outOfMemory)
          : failure,
    };
  },

  testLine: ({ input }, expected) =>
    `console.assert(solution(${Object.values(input).map(withBrackets).join(", ")}) === ${expected}, "expected ${expected}");`,
};
