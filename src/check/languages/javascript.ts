import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { MEMORY_MB } from "../child";
import { HARNESSES, type Language, withBrackets } from "../language";

const NODE_FLAGS = [
  "--experimental-vm-modules",
  "--no-warnings",
  // The cache would keep each case's copy of a module, with all of its globals, until the heap was full.
  "--no-compilation-cache",
  `--max-old-space-size=${MEMORY_MB}`,
];

export const javascript: Language = {
  name: "JavaScript",
  extensions: [".js", ".cjs", ".mjs"],
  runsOnLoading: true,

  async prepare({ file, text }, folder) {
    await writeFile(join(folder, "solution.js"), text);
    return {
      command: {
        argv: [process.execPath, ...NODE_FLAGS, join(HARNESSES, "harness.cjs"), "solution.js", resolve(file)],
        folder,
      },
      explain: (failure, printed) =>
        /heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(printed)
          ? { error: "It ran out of memory." }
          : failure,
    };
  },

  testLine: (input, expected) =>
    `console.assert(solution(${Object.values(input).map(withBrackets).join(", ")}) === ${expected}, "expected ${expected}");`,
};
