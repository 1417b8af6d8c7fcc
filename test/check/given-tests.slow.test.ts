import { checked, jsonLines, sample, saved, solution, startCheck, testWith } from "./support";

const countsPairs = solution("claw.js", "vanished += 2", "vanished += 1");

async function withTests(tests: string, ...args: string[]) {
  const run = startCheck([...args, "--json", "--tests", "-"]);
  run.child.stdin.end(tests);
  const { code, stdout, stderr } = await run.ended;
  return { code, stderr, results: stdout ? jsonLines(stdout) : [] };
}

test("only the given cases run, unshrunk and judged by the right answer, each for the solutions of its puzzle", async () => {
  const tests = 'solution([[7,0],[7,3]], [2]) // 5\nsolution([[7,0],[7,3]], [2,1,1])\nsolution(["AB","BA"], ["A"])';
  const files = [solution("claw.js"), countsPairs, solution("warehouse.js")].map((text) => saved("a.js", text));
  const { code, results } = await withTests(tests, ...files, saved("a.mjs", solution("walk.mjs")));
  expect(code).toBe(2);
  expect(results).toMatchObject([
    {
      verdict: "passed",
      cases: 2,
      warnings: [
        expect.stringMatching(/line 1 is outside the original constraints/),
        expect.stringMatching(/line 1 expects 5.*right answer, 0/),
        expect.stringMatching(/line 2 is outside/),
        "Left out: 1 test of another puzzle.",
      ],
    },
    { verdict: "wrong", cases: 2, failure: { source: "[[7,0],[7,3]], [2,1,1]", expected: 2, got: 1 } },
    { verdict: "passed", cases: 1 },
    { verdict: "not-run", message: expect.stringMatching(/walk puzzle, and none of the tests/) },
  ]);
});

test("the tests tell the puzzle when the parameters do not", async () => {
  const { results } = await withTests('["AB","BA"], ["A"]', saved("a.js", "function solution(a, b) { return 1; }"));
  expect(results).toMatchObject([{ puzzle: "WAREHOUSE", verdict: "wrong" }]);
});

test.each([
  ["hello", /no puzzle/],
  ['solution(["AB","BA"], ["A"])\nsolution(["AB","B"], ["A"])', /Line 2 is refused/],
])("%j is refused, and nothing is run", async (tests, message) => {
  expect(await withTests(tests, saved("a.js", countsPairs))).toEqual({
    code: 2,
    stderr: expect.stringMatching(message),
    results: [],
  });
});

describe("the report's test, saved as it advises, runs the same case again", () => {
  for (const [name, right, faulty] of [
    ["walk.py", "steps / 2", "steps"],
    ["warehouse.js", "left -= 1", "left -= 2"],
    ["claw.java", "+= 2", "+= 1"],
    ["warehouse.cpp", "removed++", "removed--"],
  ]) {
    testWith(name)(name, async () => {
      const file = saved(name, solution(name, right, faulty));
      const check = async (...flags) => jsonLines((await startCheck([file, "--json", ...flags]).ended).stdout)[0];
      const { failure } = await check();
      const again = await check("--tests", saved("failing.txt", failure.testLine));
      expect(again).toMatchObject({ cases: 1, failure, warnings: [] });
    });
  }
});

describe("a file whose own test fails as it loads", () => {
  const fixed = sample("with-its-failing-test.py").replace("gone += 1", "gone += 2");
  const wrongTest = fixed.replace("== 2", "== 3");

  testWith("a.py")("may be its own tests, and is judged by the right answer", async () => {
    const file = saved("a.py", wrongTest);
    const { code, stdout } = await startCheck([file, "--tests", file]).ended;
    expect([code, stdout]).toEqual([0, expect.stringMatching(/passed 1 claw case\n[^]*expects 3/)]);
  });

  testWith("a.py")("does not pass otherwise, because the judge could not load it", async () => {
    expect((await checked("a.py", wrongTest, { cases: 20 })).message).toMatch(/Remove line 13.*\nAssertionError/);
  });

  test("is at fault on its own line when the test makes it throw", async () => {
    const text = solution("claw.js", "if (row < 0) continue;", "");
    const { testLine, puzzle } = await checked("a.js", text);
    const again = await checked("a.js", `${text}\n${testLine}`);
    expect(again).toMatchObject({ verdict: "error", cases: 1, outcome: { line: 9 }, puzzle: { input: puzzle.input } });
  });
});
