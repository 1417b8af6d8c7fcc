// Each file in samples is a model-written solution of a kind that is hard to judge rightly.
import { spawnSync } from "node:child_process";
import { sourceOf } from "../../src/puzzles/source";
import { checked, listedCases, sample, saved, solution, startCheck, testWith } from "./support";

const byDefault = { cases: undefined };

test.each([1, 2, 3, 4, 5])(
  "keys that collide only on a board that is not square are found with seed %d",
  async (seed) => {
    const { verdict, puzzle } = await checked("a.js", sample("colliding-key.js"), { ...byDefault, seed });
    expect([verdict, puzzle.size < 60]).toEqual(["wrong", true]);
  },
);

for (const [name, cases, result] of [
  [
    "past-the-array.cpp",
    1_000,
    { verdict: "error", outcome: { error: expect.stringMatching(/index outside/), line: 9 } },
  ],
  ["DeepFlood.java", 60, { verdict: "passed", warnings: [expect.stringMatching(/overflows Java's default stack/)] }],
  ["uses-cpp20.cpp", 60, { verdict: "passed", warnings: [] }],
  ["no-includes.cpp", 60, { verdict: "passed", warnings: [expect.stringMatching(/does not compile by itself/)] }],
  ["WithJUnit.java", 60, { verdict: "not-run", message: expect.stringMatching(/^It has JUnit tests in it/) }],
] as const) {
  testWith(name)(name, async () => {
    expect(await checked(name, sample(name), { cases })).toMatchObject(result);
  });
}

testWith("a.py")("a file with a failing test pasted in is wrong on that case", async () => {
  const result = await checked("a.py", sample("with-its-failing-test.py"));
  expect(result).toMatchObject({ verdict: "wrong", cases: 1, outcome: { returned: 1 } });
  expect(result.warnings).toEqual([expect.stringMatching(/left out.*line 13/)]);
  expect(sourceOf(result.puzzle)).toBe("[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,1,0,1]], [3,5]");
});

testWith("a.java")("the report on a solution that counts a hole shows the hole", async () => {
  const { stdout } = await startCheck([saved("a.java", sample("CountsTheHole.java")), "--seed", "1"]).ended;
  expect(stdout).toMatch(/wrong answer[^]*\n {2}5 .*###[^]*1 2 3 4 5 6 7 8 {2}x\n[^]*never the edge of a hole/);
});

describe("the test for too deep a recursion fails in a plain run too", () => {
  // The spare arguments make each call take much of the stack.
  const deepInJavaScript = solution("warehouse.js").replace(/(open\(r.*)\);/g, "$1, ...new Array(100));");
  for (const [name, text, runtime, error] of [
    ["a.py", sample("deep-recursion.py"), "python3", /RecursionError/],
    ["a.js", deepInJavaScript, process.execPath, /Maximum call stack/],
  ] as const) {
    testWith(name)(name, async () => {
      const { outcome, testLine } = await checked(name, text, { cases: listedCases("WAREHOUSE") });
      expect(outcome).toMatchObject({ error: expect.stringMatching(error) });
      expect(spawnSync(runtime, [saved(name, `${text}\n${testLine}`)], { encoding: "utf8" }).stderr).toMatch(error);
    });
  }
});
