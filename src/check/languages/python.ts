import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ON_WINDOWS } from "../child";
import { HARNESSES, type ProgrammingLanguage, withBrackets } from "../language";
import { findTool } from "../tools";

const PYTHON = { names: ON_WINDOWS ? ["python", "py"] : ["python3"], versionFlag: "--version", install: "Python 3" };

export const python: ProgrammingLanguage = {
  name: "Python",
  extensions: [".py"],
  runsOnLoading: true,

  async prepare({ file, text }, folder) {
    const { name } = await findTool(PYTHON, folder);
    await writeFile(join(folder, "solution.py"), text);
    return {
      command: (stackScale) => ({
        argv: [name, "-B", "-u", join(HARNESSES, "harness.py"), "solution.py", resolve(file), String(stackScale)],
        folder,
        // A fixed hash seed keeps the order of sets, so that a seed gives the same run again.
        // NumPy would otherwise reserve memory for a thread on every core.
        env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1" },
      }),
    };
  },

  testLine: ({ input }, expected) =>
    `assert solution(${Object.values(input).map(withBrackets).join(", ")}) == ${expected}`,
};
