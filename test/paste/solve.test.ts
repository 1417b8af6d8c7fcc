import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CLI = join(__dirname, "../../dist/cli.js");
const WALK = "[[1,1,5,7]], 1, 1, 4, 7";
const folder = mkdtempSync(join(tmpdir(), "solve-"));
afterAll(() => rmSync(folder, { recursive: true }));

function solve(input: string | Buffer, ...flags: string[]) {
  const env = { ...process.env, NODE_DEBUG: flags.includes("cases.py") ? "module" : "" };
  return spawnSync(process.execPath, [CLI, "solve", ...flags], {
    input,
    env,
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

test("a file's answers are printed beside the expected ones, with warnings, and no server or database is loaded", () => {
  writeFileSync(join(folder, "cases.py"), `print(solution(${WALK}))  # 9\n\nprint(solution([[1],[1]], [1,1]))\n`);
  const { status, stdout, stderr: modules } = solve("", "cases.py");
  expect(stdout).toMatch(
    /^line 1: walk 1 rectangle, answer 9, as expected\nline 3: claw 2 × 1, 2 moves, answer 2 \(no expected answer was found\)\n {2}warning: The board/,
  );
  expect(status).toBe(0);
  expect(modules).toContain("read-pasted.js");
  expect(modules).not.toMatch(/node_modules[\\/](?:typeorm|sqlite3|pg|express|graphql)[\\/]/);
  expect(readdirSync(folder)).toEqual(["cases.py"]);
});

test("an answer that differs gives status 1", () => {
  expect(solve(`${WALK}, 8`)).toMatchObject({
    status: 1,
    stdout: "line 1: walk 1 rectangle, answer 9, but the text expects 8\n",
  });
});

test("a title that was taken for a row shows in the size", () => {
  expect(solve("ROOM\nABCD\nABCD\n\nA B").stdout).toContain("warehouse 3 × 4, 2 requests, answer");
});

test("a refused puzzle gives status 2, and the others are still solved, one JSON object a line", () => {
  const { status, stdout, stderr } = solve(`${WALK}, 8\n[[1]], [2]\n[[1]], [1]`, "--json");
  const warning = { code: "BOARD_SIZE", message: expect.any(String) };
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { puzzle: "WALK", size: "1 rectangle", answer: 9, expected: 8, line: 1, warnings: [] },
    {
      puzzle: null,
      size: null,
      answer: null,
      expected: null,
      line: 2,
      warnings: [],
      error: expect.stringContaining("column 2"),
    },
    { puzzle: "CLAW", size: "1 × 1, 1 move", answer: 0, expected: null, line: 3, warnings: [warning] },
  ]);
  expect(stderr).toMatch(/line 2 is refused.*column 2/);
  expect(status).toBe(2);
});

test.each<[string, string | Buffer, string[], string]>([
  ["a text with no puzzle", "hello", ["--json"], "no puzzle"],
  ["UTF-16", Buffer.from("[[12]], [1]", "utf16le"), [], "not UTF-8"],
  ["a missing file", "", ["absent.txt"], "absent.txt"],
  ["a wrong flag", WALK, ["--jsno"], "unknown option"],
])("%s gives status 2 and a message", (_, input, flags, message) => {
  expect(solve(input, ...flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
