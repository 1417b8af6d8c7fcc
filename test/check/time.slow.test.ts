import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { createPuzzle } from "../../src/puzzles/rules";
import { checked, jsonLines, listedCases, sample, saved, solution, startCheck, testWith } from "./support";

const SLOW = expect.stringMatching(/^It took over [\d.]+ s on a legal input that was built to be costly/);
const warehouseCases = { cases: listedCases("WAREHOUSE") };
const clawCases = { cases: listedCases("CLAW"), timeoutMs: 500 };

describe("a right solution that is too slow only on costly cases passes", () => {
  testWith("a.py")("with the case in its JSON", async () => {
    const file = saved("a.py", sample("search-for-each-container.py"));
    const flags = ["--json", "--timeout", "4", "--cases", String(warehouseCases.cases)];
    const { code, stdout } = await startCheck([file, ...flags]).ended;
    const [{ verdict, warnings, slowCase }] = jsonLines(stdout);
    expect([code, verdict, warnings]).toEqual([0, "passed", [SLOW]]);
    const puzzle = createPuzzle({ kind: "WAREHOUSE", source: slowCase.source });
    expect([puzzle.storage.length, puzzle.warnings, puzzle.answer]).toEqual([50, [], slowCase.expected]);
  });

  testWith("a.cpp")("in C++", async () => {
    const result = await checked("a.cpp", sample("search-for-each-container.cpp"), {
      ...warehouseCases,
      timeoutMs: 4_000,
    });
    expect(result).toMatchObject({ verdict: "passed", ...warehouseCases });
  });

  // It waits on the costly cases that have the largest board and the most requests, and that start with the crane.
  const waits = `if (storage.length * requests.length === 5000 && requests[0] + requests[1] === "AAB")
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
    const height`;
  const slow = solution("warehouse.js", "const height", waits);

  test("with a short report", async () => {
    const flags = ["--timeout", "0.5", "--cases", String(warehouseCases.cases)];
    const { code, stdout } = await startCheck([saved("a.js", slow), ...flags]).ended;
    expect([code, stdout.trimEnd().split("\n").length]).toEqual([0, 4]);
    expect(stdout).toMatch(/passed \d+ warehouse cases\n.*\nWarning: It took over 0.5 s .*\(50 × 50, 100 requests\)/);
  });

  test("unless it is wrong on a later one", async () => {
    const wrong = slow.replace(
      "return left",
      `return left + (requests.length === 100 && requests[0] + requests[1] === "AAE")`,
    );
    const result = await checked("a.js", wrong, { ...warehouseCases, timeoutMs: 500 });
    expect(result).toMatchObject({ verdict: "wrong", ...warehouseCases });
  });
});

test("a timeout on a large case that is not costly is a fault", async () => {
  const endless = solution("claw.js", "vanished = 0;", "vanished = 0; while (board.length === 30);");
  const { verdict, puzzle } = await checked("a.js", endless, clawCases);
  expect([verdict, puzzle.input["board"].length]).toEqual(["timeout", 30]);
});

describe("C++", () => {
  /** The code runs on some of the large cases. */
  const running = (code: string) =>
    sample("no-includes.cpp").replace(
      "vector<int> pile;",
      `if (board.size() == 29 && moves.size() == 1) { ${code} } $&`,
    );

  testWith("a.cpp")("that is in time only when it is optimized passes", async () => {
    const sums = "long sum = 0; for (long i = 0; i < 100000000000; i++) sum += moves[0]; if (sum < 1) return -1;";
    expect(await checked("a.cpp", running(sums), clawCases)).toMatchObject({ verdict: "passed", slowCase: undefined });
  });

  for (const [what, code, verdict] of [
    ["a loop with no side effects", "unsigned odd = 2 * moves[0] + 1; while (odd != 0) odd += 2;", "timeout"],
    ["a loop that steps over its end", "for (int odd = 2 * moves[0] + 1; odd != 0; odd -= 2);", "timeout"],
    [
      "an endless tail call",
      "auto down = [](auto& self, int n) -> int { return self(self, n + 1); }; down(down, 0);",
      "error",
    ],
    ["an unused division by zero", "int unused = moves[0] / (moves[0] / 100);", "error"],
  ]) {
    testWith("a.cpp")(`is at fault for ${what}, which an optimizer would remove`, async () => {
      expect(await checked("a.cpp", running(code), clawCases)).toMatchObject({ verdict, repeats: true });
    });
  }
});

test("time that a busy machine gives to other programs does not count against a solution", async () => {
  const works = `const before = process.cpuUsage();
    for (let used = 0; used < 400_000; ) used = process.cpuUsage(before).user + process.cpuUsage(before).system;
    vanished = 0;`;
  const others = Array.from({ length: 4 * availableParallelism() }, () =>
    spawn("sh", ["-c", "while :; do :; done"], { timeout: 60_000 }),
  );
  try {
    const result = await checked("a.js", solution("claw.js", "vanished = 0;", works), { cases: 1, timeoutMs: 1_000 });
    expect(result.verdict).toBe("passed");
  } finally {
    for (const other of others) other.kill();
  }
});
