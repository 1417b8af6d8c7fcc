import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkFile } from "../../src/check/check-file";
import { checked, saved, solution, testWith } from "./support";

describe("a right solution passes", () => {
  for (const name of readdirSync(join(__dirname, "solutions"))) {
    testWith(name)(`${name}, saved with a Korean name, a byte order mark and CRLF`, async () => {
      const result = await checked(`내 풀이 ${name}`, `\uFEFF${solution(name).replaceAll("\n", "\r\n")}`);
      expect(result).toMatchObject({
        verdict: "passed",
        kind: name.split(".")[0].toUpperCase(),
        cases: 1_000,
        warnings: [],
      });
    });
  }

  for (const [what, name, right, other] of [
    [
      "that changes a prototype",
      "claw.js",
      "const basket",
      "if ([].top) throw 1; Array.prototype.top = 1; const basket",
    ],
    ["that is a CommonJS export", "claw.js", "const solution =", "exports.solution ="],
    ["that is a module's default export", "walk.mjs", "export function solution", "export default function"],
    [
      "with a large global",
      "walk.mjs",
      "export function",
      "export const table = new Array(3e6).fill(0); export function",
    ],
    ["that changes a standard module", "claw.py", "def", "import math\nassert math.pi > 3\nmath.pi = 3\ndef"],
    [
      "that lowers the recursion limit",
      "claw.py",
      "    return",
      "    import sys; assert sys.getrecursionlimit() > 900; sys.setrecursionlimit(99)\n    return",
    ],
    [
      "that detaches its output",
      "claw.py",
      "def",
      "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(open(0).read())\ndef",
    ],
    ["with a large global", "claw.py", "def", "table = bytearray(10 ** 8)\ndef"],
    ["that reads its empty input", "claw.js", "const solution", "require('fs').readFileSync(0); const solution"],
    [
      "that fills a range over rows",
      "claw.cpp",
      "int popped;",
      "#include <algorithm>\nint popped, seen[3][3], filled = (std::fill(&seen[0][0], &seen[3][0], 1), 0);",
    ],
    ["with an extra parameter", "claw.py", "moves):", "moves, debug=False):"],
    ["with three extra parameters", "claw.py", "moves):", "moves, a=0, b=0, c=0):"],
    ["with commas in a default value", "claw.js", "(board, moves)", "(board = [[0, 0], [0, 0]], moves = [1])"],
    ["with one parameter renamed", "claw.py", "moves):", "picks):\n    moves = picks"],
    ["that closes its output", "claw.java", "return vanished;", "System.out.close(); return vanished;"],
    ["with globals named like the C library's", "claw.cpp", "int popped;", "int popped, fork, dlsym, waitpid;"],
    ["that takes capacity for size", "claw.cpp", "board.size()", "board.capacity()"],
    ["with an overload", "claw.cpp", "int popped;", "int popped; int solution(int depth) { return depth; }"],
  ]) {
    testWith(name)(`${name} ${what}`, async () => {
      expect(await checked(name, solution(name, right, other), { cases: 60 })).toMatchObject({ verdict: "passed" });
    });
  }
});

describe("a fault is found, and shrunk to a case that can be worked by hand", () => {
  for (const [name, right, faulty, verdict, line] of [
    ["claw.py", "basket[-1] == doll", "doll in basket", "wrong"],
    ["claw.js", "if (row < 0) continue;", "", "error", 9],
    ["claw.java", "if (doll == 0) continue;", "if (doll == 0 || doll > 99) continue;", "wrong"],
    ["claw.cpp", "stack.pop_back();", "stack.clear();", "wrong"],
    ["warehouse.py", 'grid[r][c] == ".":', 'grid[r][c] in ".X":', "wrong"],
    ["warehouse.js", "open(r, c - 1);", "", "wrong"],
    ["warehouse.java", "c >= width", "c >= height", "error", 19],
    ["warehouse.cpp", "c > width + 1", "c > width", "wrong"],
    ["walk.py", "elif field[x][y] != 2:", "else:", "wrong"],
    ["walk.mjs", "hides((x + nextX) / 2, (y + nextY) / 2)", "hides(nextX, nextY)", "wrong"],
    ["walk.java", "[102][102]", "[101][102]", "error", 19],
    ["walk.cpp", "r[3] - inset", "r[4] - inset", "error", 15],
  ] as const) {
    testWith(name)(`${name} with ${faulty || `no ${right}`}`, async () => {
      const result = await checked(name, solution(name, right, faulty));
      expect(result).toMatchObject({ verdict, repeats: true, spoilingCall: undefined, outcome: line ? { line } : {} });
      expect(result.puzzle.warnings()).toEqual([]);
      expect(result.puzzle.size).toBeLessThan(45);
    });
  }
});

testWith("a.py")("a recursive search overflows on one huge hole", async () => {
  const recursive = `
def visit(grid, seen, r, c, letter):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or (r, c) in seen: return []
    seen.add((r, c))
    if grid[r][c] != ".": return [(r, c)] if grid[r][c] == letter else []
    found = []
    for a, b in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)): found += visit(grid, seen, a, b, letter)
    return found

reachable = lambda grid, letter: visit(grid, set(), 0, 0, letter)
def solution(`;
  const result = await checked("a.py", solution("warehouse.py", "def solution(", recursive));
  expect(result.outcome).toMatchObject({ error: expect.stringMatching(/^RecursionError/) });
});

describe("a call on loading that spoils a global is pointed to", () => {
  for (const [name, call] of [
    ["warehouse.py", 'print(solution(["AB", "BA"], ["A"]))'],
    ["warehouse.py", 'left = solution(["AB", "BA"], ["A"])\nassert left == 2'],
    ["claw.js", "console.log(solution(\n  [[4]],\n  [1],\n));"],
  ]) {
    testWith(name)(call, async () => {
      const spoilingCall = solution(name).split("\n").length;
      expect(await checked(name, solution(name) + call)).toMatchObject({ verdict: "wrong", spoilingCall });
    });
  }

  test("but not when the fault is elsewhere", async () => {
    const text = `${solution("warehouse.js", "open(r, c - 1);")}solution(["AB", "BA"], ["A"]);`;
    expect(await checked("a.js", text)).toMatchObject({ verdict: "wrong", spoilingCall: undefined });
  });

  testWith("a.py")("nor when the fault is in a later version of solution", async () => {
    const text = `${solution("claw.py")}print(solution([[0]], [1]))\ndef solution(board, moves): return 0`;
    expect(await checked("a.py", text)).toMatchObject({ verdict: "wrong", spoilingCall: undefined });
  });
});

describe("the test line fails in the faulty file, and holds in the fixed one", () => {
  const atEnd = (text, line) => `${text}\n${line}`;
  const inNode = (text, line) => `${text}\nconsole = { assert: require("assert") };\n${line}`;
  const onLoading = (text, line) => text.replace(/^( +)(public (static )?int solution)/m, `static { ${line} }\n$&`);
  const inGlobal = (text, line) => `${text}\nint tested = [] { ${line} return 0; }();`;
  for (const [name, right, faulty, paste] of [
    ["walk.py", "steps / 2", "steps", atEnd],
    ["warehouse.js", "left -= 1", "left -= 2", inNode],
    ["claw.java", "+= 2", "+= 1", onLoading],
    ["warehouse.java", "left--", "left++", onLoading],
    ["warehouse.cpp", "removed++", "removed--", inGlobal],
  ] as const) {
    testWith(name)(name, async () => {
      const { testLine } = await checked(name, solution(name, right, faulty));
      const pasted = (text: string) => checked(name, paste(text, testLine), { cases: 1 });
      const { message, warnings } = await pasted(solution(name, right, faulty));
      expect(message ?? warnings[0]).toMatch(/^It fails while it is being loaded|^The file fails as it loads/);
      expect(await pasted(solution(name))).toMatchObject({ message: undefined, warnings: [] });
    });
  }
});

testWith("a.py")("a neighbour that a solution imports starts afresh for each case too", async () => {
  const file = saved("a.py", solution("claw.py", "basket = []", "from helper import basket"));
  writeFileSync(join(dirname(file), "helper.py"), "basket = []");
  expect(await checkFile(file, { seed: 1, cases: 60, timeoutMs: 30_000 })).toMatchObject({ verdict: "passed" });
});

describe("a file that is not UTF-8", () => {
  const inCp949 = (text: string) => Buffer.from(text.replaceAll("바구니", "\xb9\xd9\xb1\xb8\xb4\xcf"), "latin1");

  test("passes when only a comment shows it", async () => {
    const result = await checked("a.js", inCp949(`// 바구니\n${solution("claw.js")}`), { cases: 5 });
    expect(result).toMatchObject({ verdict: "passed", warnings: [] });
  });

  test.each([
    ["a Korean name in CP949", inCp949(solution("claw.js").replaceAll("basket", "바구니"))],
    ["UTF-16", Buffer.from(`\uFEFF${solution("claw.js")}`, "utf16le")],
  ])("is told so when it fails, with %s", async (_, bytes) => {
    expect((await checked("a.js", bytes)).message).toMatch(/^It is not saved as UTF-8/);
  });

  test("is told so beside a fault", async () => {
    const result = await checked("a.js", inCp949('function solution(board, moves) { return "바구니".length + 1; }'));
    expect(result).toMatchObject({ verdict: "wrong", warnings: [expect.stringMatching(/not saved as UTF-8/)] });
  });
});

describe("a file that cannot be run is told why", () => {
  for (const [name, text, message] of [
    ["a.py", "x = 1\ndef solution(board, moves)\n  return 0", /SyntaxError.*\n.*a\.py:2: def solution/],
    ["a.py", "n = input()", /EOFError.*\n.*a\.py:1/],
    ["a.py", "def solve(board, moves): pass", /No function called solution/],
    ["a.py", "def solution(board, orders): return len(orders[0])", /--puzzle/],
    ["a.js", "let x;\nfunction solution(board, moves) { ) }", /SyntaxError.*\n.*a\.js:2/],
    ["a.js", "import fs from 'fs';\nlet let;", /SyntaxError.*\n.*a\.js:2/],
    ["a.js", "\nrequire('no-such-package');", /Cannot find module[^]*a\.js:2/],
    ["a.js", "process.exit(3)", /ended the program, with status 3/],
    ["a.js", "", /No function called solution/],
    ["a.java", "import org.junit.Test;\nclass A {\n int x = y; }", /not compile\.\n.*a\.java:3: error/],
    ["a.java", "class A { int solution(String board) { return 0; } }", /right parameters/],
    ["a.java", "class A {\n static int x = 1 / 0; int solution() { return 0; } }", /Arithmetic.*\n.*a\.java:2/],
    ["a.cpp", "int x;\nint solution() { return y; }", /not compile\.[^]*a\.cpp:2:\d+: error/],
    ["a.cpp", "int main() {}", /No function called solution/],
  ] as const) {
    testWith(name)(`${name}: ${text}`, async () => {
      expect(await checked(name, text)).toMatchObject({ verdict: "not-run", message: expect.stringMatching(message) });
    });
  }
});

for (const [name, right, faulty, error, line] of [
  ["claw.py", "len(basket) > 0 and ", "", /^IndexError/, 9],
  ["claw.java", "!basket.isEmpty() && ", "", /NullPointerException/, 18],
  ["claw.cpp", "drop(board[row][move - 1])", "drop(board.at(row + 9)[0])", /^std::out_of_range/, 21],
] as const) {
  testWith(name)(`an error in ${name} is shrunk, and has its line`, async () => {
    const result = await checked(name, solution(name, right, faulty));
    expect(result).toMatchObject({
      verdict: "error",
      outcome: { error: expect.stringMatching(error), line },
      puzzle: { input: { moves: [expect.any(Number)] } },
    });
  });
}
