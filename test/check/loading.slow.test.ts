import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkFile } from "../../src/check/check-file";
import { newFolder } from "../support/database";
import { checked, sample, solution, testWith } from "./support";

/** Checks the first of these files, with the others round it. */
function checkedAmong(files: Record<string, string>) {
  const folder = join(newFolder(), "내 폴더");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return checkFile(join(folder, Object.keys(files)[0]), { seed: 1, cases: 30, timeoutMs: 30_000 });
}

const inJava = (body: string) => `class Solution { int solution(int[][] board, int[] moves) { ${body} } }`;

describe("a solution may use the files beside it", () => {
  for (const [what, files] of Object.entries({
    "a header": { "a.cpp": sample("with-a-header.cpp"), "trace.h": sample("trace.h") },
    "a header that has its includes, and another source file": {
      "src/main.cpp": '#include "../common/all.h"\n#include "solution.cpp"\nint main() {}',
      "src/solution.cpp": sample("no-includes.cpp"),
      "common/all.h": "#include <string>\n#include <vector>",
    },
    "a class of its package": {
      "week/one/A.java": `package week.one;\n${inJava("return Claw.play(board, moves);")}`,
      "week/one/Claw.java": `package week.one;
        class Claw {
          static int play(int[][] board, int[] moves) {
            int[] basket = new int[1001];
            int height = 0, picked = 0;
            for (int move : moves) for (int[] row : board) if (row[move - 1] > 0) {
              if (basket[height] == row[move - 1]) height--; else basket[++height] = row[move - 1];
              row[move - 1] = 0;
              picked++;
              break;
            }
            return picked - height;
          }
        }`,
    },
    "the standard class, where a classmate's file has the same name": {
      "A.java": solution("warehouse.java"),
      "Queue.java": "class Queue {}",
    },
  })) {
    testWith(Object.keys(files)[0])(what, async () => {
      expect(await checkedAmong(files)).toMatchObject({ verdict: "passed", warnings: [] });
    });
  }
});

describe("what a file prints as it loads is not the case's output", () => {
  const inCpp = "int solution(std::vector<std::vector<int>> board, std::vector<int> moves)";
  for (const [what, name, text, printed] of [
    ["alone", "a.py", sample("prints-on-loading.py"), ""],
    [
      "in a flood",
      "a.py",
      "def solution(board, moves): print('case'); return 1\nfor _ in range(20000): print('loading')",
      "case\n",
    ],
    [
      "into a buffer",
      "a.py",
      "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint('loading')\n" +
        "def solution(board, moves): print('case', flush=True); return 1",
      "case\n",
    ],
    [
      "from its own call",
      "a.js",
      "function solution(board, moves) { console.log(board.length); return 1; }\nconsole.error(solution([], []));",
      "5\n",
    ],
    [
      "from its initializers",
      "a.java",
      inJava('System.out.print("case"); return 1;').replace(
        "{",
        '{ static { System.out.print("a"); } { System.err.print("b"); }',
      ),
      "case",
    ],
    [
      "from a global",
      "a.cpp",
      `#include <cstdio>\nint x = puts("loading");\n${inCpp} { puts("case"); return 1; }`,
      "case\n",
    ],
  ]) {
    testWith(name)(`${name}, ${what}`, async () => {
      expect(await checked(name, text)).toMatchObject({ verdict: "wrong", printed });
    });
  }
});

describe("leftover code that stops the file from loading is to be removed", () => {
  const after = (name: string, text: string) => `${text}\n${solution(name)}`;
  for (const [what, name, text, lines] of [
    ["a call of a function that is gone", "a.js", sample("leftover-call.js"), "line 4"],
    [
      "a call that fails deeper down",
      "a.js",
      after("claw.js", "function old(a) {\n  a.b.c;\n}\nold(\n  1,\n);"),
      "lines 4-6",
    ],
    [
      "several calls",
      "a.py",
      after("claw.py", "print(first([1]))\nx = 1\nfor n in [1]:\n    second(n)"),
      "lines 1, 3-4",
    ],
    ["a read of the input", "a.py", after("claw.py", "def main():\n    input()\nmain()"), "line 3"],
    ["a call with names that are gone", "a.py", `${solution("claw.py")}print(solution(b, m))`, "line 16"],
  ]) {
    testWith(name)(what, async () => {
      const { verdict, message } = await checked(name, text, { cases: 5 });
      expect([verdict, message]).toEqual(["not-run", expect.stringMatching(`Remove ${lines}:.*\n\\w+Error`)]);
    });
  }

  for (const [name, text] of [
    ["a.py", solution("warehouse.py", "collections", "colections")],
    ["a.js", solution("claw.js", "basket = []", "basket = new Stack()")],
    ["a.js", solution("claw.js", "continue;", "continue)")],
  ]) {
    testWith(name)(`but not code that ${name} needs`, async () => {
      expect((await checked(name, text)).message).toMatch(/^It fails while it is being loaded\.\n\w+Error/);
    });
  }
});

testWith("a.cpp")("a C++ solution that returns no number is told the type that it returned", async () => {
  const { outcome } = await checked(
    "a.cpp",
    "auto solution(std::vector<std::vector<int>> b, std::vector<int> m) { return m; }",
  );
  expect(outcome).toEqual({ returned: expect.stringMatching(/^std::.*vector<int/) });
});
