import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { HARNESSES, type Language, notInstalled, runTool, withBrackets } from "../language";

export const python: Language = {
  name: "Python",
  extensions: [".py"],
  runsOnLoading: true,

  async prepare({ file, text }, folder) {
    const { installed } = await runTool({ argv: ["python3", "--version"], folder });
    if (!installed) throw notInstalled("python3", "Python 3");
    await writeFile(join(folder, "solution.py"), text);
    return {
      command: {
        argv: ["python3", "-B", "-u", join(HARNESSES, "harness.py"), "solution.py", resolve(file)],
        folder,
        // A fixed hash seed keeps the order of sets, so that a seed gives the same run again.
        // NumPy would otherwise reserve memory for a thread on every core.
        env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1" },
      },
    };
  },

  testLine: (input, expected) => `assert solution(${Object.values(input).map(withBrackets).join(", ")}) == ${expected}`,
};
