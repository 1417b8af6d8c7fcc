import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { codeBlocks } from "../support/docs";
import { runCli } from "../support/server";
import { jsonLines, saved, solution, startCheck } from "./support";

test("the report is what the guide shows, with no colour in a pipe", async () => {
  const file = saved("solution.js", codeBlocks("docs/check.md", "js")[0]);
  const { code, stdout, stderr } = await startCheck([file, "--seed", "1"], { CI: "true" }).ended;
  expect({ code, stderr, stdout: stdout.replaceAll(file, "solution.js") }).toEqual({
    code: 1,
    stderr: "",
    stdout: codeBlocks("docs/check.md", "text")[0],
  });
});

test("with --json each file is one line, the worst status wins, and no file is left", async () => {
  const right = saved("나의 풀이.js", `\uFEFF${solution("claw.js").replaceAll("\n", "\r\n")}`);
  const wrong = saved("wrong.js", "function solution(storage, requests) { console.log('hello'); return '4'; }");
  const run = startCheck(["--json", "--cases", "20", "--seed", "7", right, wrong, "notes.txt", "gone.js"]);
  const { code, stdout } = await run.ended;
  const notRun = { puzzle: null, verdict: "not-run", cases: 0, seed: 7 };
  expect(code).toBe(2);
  expect(jsonLines(stdout)).toMatchObject([
    { file: right, puzzle: "CLAW", verdict: "passed", cases: 20, seed: 7, slowestMs: expect.any(Number) },
    {
      file: wrong,
      puzzle: "WAREHOUSE",
      verdict: "wrong",
      cases: 1,
      failure: { source: '["ZZ","ZZ"], ["A"]', expected: 4, got: "'4'", printed: "hello\n" },
    },
    { ...notRun, file: "notes.txt", message: expect.stringMatching(/language is unknown/) },
    { ...notRun, file: "gone.js", message: "There is no such file." },
  ]);
  expect([run.cwd, run.temporary, dirname(right)].map((folder) => readdirSync(folder))).toEqual([
    [],
    [],
    ["나의 풀이.js"],
  ]);
});

test.each([[["--cases", "1.5"]], [["--puzzle", "maze"]], [["--sead"]], [["--port", "4000"]]])(
  "%j gives status 2",
  async (flags) => {
    const { code, stdout, stderr } = await runCli(["check", "a.js", ...flags]);
    expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(flags[0]) });
  },
);

test("an unknown command is named, whatever flags follow it", async () => {
  const { code, stderr } = await runCli(["chek", "a.js", "--json"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/unknown command 'chek'.*check/)]);
});
