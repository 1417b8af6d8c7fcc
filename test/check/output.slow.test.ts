import { join } from "node:path";
import { newFolder } from "../support/database";
import { jsonLines, saved, solution, startCheck } from "./support";

const returning = (value: string) => `function solution(board, moves) { return ${value}; }`;
const output = (...args: string[]) => startCheck(["--seed", "1", ...args]).ended;

describe("--csv", () => {
  test("has a header and a row for each file, and the seed goes to standard error", async () => {
    const files = [
      saved("김, 철수.js", solution("claw.js")),
      saved("b.js", returning("-1")),
      saved("c.js", returning("board.a.b")),
    ];
    const { code, stdout, stderr } = await output("--csv", "--cases", "5", ...files, "gone.js");
    expect(stdout.split("\r\n")).toEqual([
      "\uFEFFfile,puzzle,verdict,cases,expected,got,message",
      `"${files[0]}",CLAW,passed,5,,,`,
      expect.stringMatching(/b\.js,CLAW,wrong,1,0,-1,"For \[\[.* the answer is 0\. Your solution returned -1\."$/),
      expect.stringMatching(/c\.js,CLAW,error,1,0,,"For .*TypeError.*\(line 1\)"$/),
      "gone.js,,not-run,0,,,There is no such file.",
      "",
    ]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^4 files: 1 passed[^]*--seed 1/)]);
  });

  test("has no cell that can act as a formula", async () => {
    const shownAs = (text: string) =>
      saved("a.js", returning(`{ [Symbol.for("nodejs.util.inspect.custom")]: () => ${JSON.stringify(text)} }`));
    const formulas = ["=1+1", "-1+1", " \t@SUM(1)", "\u202E\x07+1", "a;=1"];
    const { stdout } = await output("--csv", "=cmd.js", ...formulas.map(shownAs));
    const [, named, ...rows] = stdout.trimEnd().split("\r\n");
    expect(named).toMatch(/^'=cmd\.js,/);
    expect(rows.map((row) => row.split(",")[5])).toEqual(["'=1+1", "'-1+1", "'@SUM(1)", "'+1", '"a;=1"']);
  });

  test("does not go with --json", async () => {
    expect(await output("--csv", "--json", "a.js")).toMatchObject({ code: 2, stdout: "" });
  });
});

describe("control and direction characters", () => {
  const text = "a\u202Eb\u2066c\u200Fd\u061Ce\u2028f\x7Fg\x85h\x1B[2Ji";
  const controls = /[^\P{Cc}\r\n]|\p{Bidi_Control}|\u2028/u;
  const file = saved(
    "a\u202Esj.js",
    `function solution(board, moves) { console.log(${JSON.stringify(text)}); throw new Error(${JSON.stringify(text)}); }`,
  );

  test.each([[[]], [["gone.js"]], [["--csv"]]])("are left out of the report with %j", async (more) => {
    const { stdout } = await output(file, ...more);
    expect(stdout).toContain("Error: abcdefghi");
    expect(stdout).not.toMatch(controls);
  });

  test("are escaped in JSON", async () => {
    const { stdout } = await output(file, "--json");
    expect(stdout).not.toMatch(controls);
    expect(jsonLines(stdout)).toMatchObject([{ file, failure: { printed: `${text}\n` } }]);
  });
});

describe("with --lang ko, no sentence is in English", () => {
  const file = saved("a.js", solution("claw.js"));
  test.each([
    ["a test outside the constraints", [file, "--tests", saved("t.txt", "[[1,0],[0,101]], [1]")], /공중에 떠 있는/],
    ["a test that is refused", [file, "--tests", saved("t.txt", "[[1,0],[0]], [1]")], /첫 행과 길이가 다릅니다/],
    ["a text with no test", [file, "--tests", saved("t.txt", "hello")], /퍼즐을 찾지 못했습니다/],
    ["tests that are not there", [file, "--tests", join(newFolder(), "t.txt")], /그런 파일이 없습니다/],
    ["tests that are a folder", [file, "--tests", newFolder()], /폴더입니다/],
    ["an unknown puzzle", [file, "--puzzle", "maze"], /중에서 고르세요/],
    ["a file with no solution", [saved("a.js", "")], /board: 2차원 정수 배열/],
  ])("for %s", async (_, args, korean) => {
    const { stdout, stderr } = await output("--lang", "ko", ...args);
    expect(stdout + stderr).toMatch(korean);
    expect(stdout + stderr).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/i);
  });
});
