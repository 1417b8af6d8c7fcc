import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { checked, jsonLines, saved, solution, startCheck, testWith } from "./support";
import { newFolder } from "../support/database";
import { eventually } from "../support/helpers";

/** A solution of the claw whose body is this. It is on line 2. */
const claw = {
  "a.py": (body) => `import os, sys\ndef solution(board, moves): ${body}`,
  "a.js": (body) => `function solution(board, moves) {\n${body} }`,
  "a.java": (body) => `import java.util.*; class Solution { int solution(int[][] board, int[] moves) {\n${body} } }`,
  "a.cpp": (body) =>
    `#include <cstdio>\nusing namespace std; int solution(vector<vector<int>> board, vector<int> moves) { ${body} }`,
};

describe("a solution that misbehaves is at fault, and check goes on", () => {
  for (const [name, body, error] of [
    ["a.py", "os._exit(0)", /ended the program, with status 0/],
    ["a.py", "return len(bytearray(10 ** 10))", /^MemoryError/],
    ["a.js", "process.exit(0);", /ended the program/],
    ["a.js", "throw 'up';", /Uncaught 'up'/],
    ["a.js", "for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));", /out of memory/],
    ["a.java", "System.exit(0); return 0;", /ended the program/],
    ["a.java", "return solution(board, moves);", /StackOverflowError/],
    ["a.java", "for (List<Object> all = new ArrayList<>(); ; ) all.add(new long[1 << 25]);", /OutOfMemoryError/],
    ["a.cpp", "return *(volatile int*) nullptr;", /SIGSEGV/],
    ["a.cpp", "char room[999]; return solution({}, {}) + room[0];", /SIGSEGV/],
    ["a.cpp", "return vector<char>(10000000000).size();", /bad_alloc/],
  ] as const) {
    testWith(name)(`${name}: ${body}`, async () => {
      expect(await checked(name, claw[name](body))).toMatchObject({
        verdict: "error",
        outcome: { error: expect.stringMatching(error) },
      });
    });
  }

  for (const [name, body] of [
    ["a.py", "[print('flood' * 99) for _ in iter(int, 1)]"],
    ["a.js", "for (;;) console.log('flood');"],
    ["a.java", 'for (;;) System.err.println("flood");'],
    ["a.cpp", 'for (;;) puts("flood");'],
  ] as const) {
    testWith(name)(`${name}: ${body}`, async () => {
      const { verdict, printed, puzzle } = await checked(name, claw[name](body), { timeoutMs: 500 });
      expect({ verdict, printed, moves: puzzle.input["moves"].length }).toEqual({
        verdict: "timeout",
        printed: expect.stringMatching(/^flood[^]{0,9000}$/),
        moves: 1,
      });
    });
  }
});

test("an endless loop on loading is not run", async () => {
  expect((await checked("a.js", "for (;;);", { timeoutMs: 100 })).message).toMatch(/endless loop outside solution/);
});

test("a slow solution gets fewer cases and no fault, and is told so, unless the number of cases is given", async () => {
  const wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40); vanished = 0;";
  const slow = solution("claw.js", "vanished = 0;", wait);
  const { verdict, cases, warnings } = await checked("a.js", slow, { cases: undefined, stageMs: 100 });
  expect([verdict, cases < 100]).toEqual(["passed", true]);
  expect(warnings).toEqual([
    expect.stringContaining(`time limit left out ${(1_200 - cases).toLocaleString("en")} cases`),
  ]);
  expect(await checked("a.js", slow, { cases: 9, stageMs: 100 })).toMatchObject({ cases: 9, warnings: [] });
});

test("a slower machine gets the same counter-example", async () => {
  const faulty = solution("claw.js", "if (row < 0) continue;", "if (row < 0 || board.length > 25) continue;");
  const slowed = `${faulty}\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);`;
  const [quick, slow] = await Promise.all([faulty, slowed].map((text) => checked("a.js", text, { cases: 400 })));
  expect(quick.puzzle.input["board"]).toHaveLength(26);
  expect([slow.cases, slow.puzzle.input, slow.warnings]).toEqual([quick.cases, quick.puzzle.input, []]);
});

test("a wrong answer is not shrunk into an error", async () => {
  const { verdict, puzzle } = await checked("a.js", claw["a.js"]("return moves[2].toFixed(0) * 0 - 1;"));
  expect([verdict, puzzle.input["moves"].length]).toEqual(["wrong", 3]);
});

test("a fault that does not come back is reported as such", async () => {
  const mark = JSON.stringify(join(newFolder(), "called"));
  const once = `const fs = require("fs"); if (!fs.existsSync(${mark})) return fs.writeFileSync(${mark}, "");`;
  const result = await checked("a.js", solution("claw.js", "vanished = 0;", `${once} vanished = 0;`));
  expect(result).toMatchObject({ verdict: "wrong", repeats: false, outcome: { returned: "undefined" } });
});

test("a missing toolchain is named", async () => {
  const files = ["a.py", "a.java", "a.cpp"].map((name) => saved(name, ""));
  const { code, stdout } = await startCheck(["--json", ...files], { PATH: newFolder() }).ended;
  expect([code, ...jsonLines(stdout).map(({ message }) => message.split(" was not found")[0])]).toEqual([
    2,
    "python3",
    "javac",
    "g++ or clang++",
  ]);
});

test("a stub that stands in for a toolchain is named", async () => {
  const stubs = newFolder();
  for (const tool of ["python3", "javac", "g++"]) {
    writeFileSync(join(stubs, tool), "#!/bin/sh\necho No developer tools were found >&2; exit 1", { mode: 0o755 });
  }
  const files = ["a.py", "a.java", "a.cpp"].map((name) => saved(name, ""));
  const { stdout } = await startCheck(["--json", ...files], { PATH: stubs }).ended;
  expect(jsonLines(stdout).map(({ message }) => message)).toEqual(
    Array(3).fill(expect.stringMatching(/is on the PATH but does not work.*stubs.*\nNo developer tools/)),
  );
});

test("a reader that leaves ends the check quietly, with a status that blames no solution", async () => {
  const run = startCheck(["--cases", "5", ...Array(3).fill(saved("a.js", solution("claw.js")))]);
  run.child.stdout.destroy();
  expect(await run.ended).toMatchObject({ code: 141, stderr: "" });
  expect(readdirSync(run.temporary)).toEqual([]);
});

test("the report follows the locale or --lang, and the JSON follows neither", async () => {
  const file = saved("a.js", claw["a.js"]("process.exit(3);"));
  const tests = ["--tests", saved("tests.txt", "[[1]], [1]"), "--seed", "1"];
  const said = async (LC_ALL: string, ...flags: string[]) =>
    (await startCheck([file, ...tests, ...flags], { LC_ALL }).ended).stdout;
  const korean = await said("ko_KR.UTF-8");
  expect(korean).toMatch(/런타임 에러[^]*종료 코드 3[^]*바구니에 담았습니다/);
  expect(await said("en_US.UTF-8", "--lang", "ko")).toBe(korean);
  expect(await said("ko_KR.UTF-8", "--lang", "en")).toMatch(/^[^가-힣]*with status 3[^가-힣]*$/);
  expect(await said("ko_KR.UTF-8", "--json")).toBe(await said("en_US.UTF-8", "--json"));
});

test("several files give a line each and a summary, and a solution's words cannot steer the terminal", async () => {
  const files = [solution("claw.js"), claw["a.js"]("throw new Error('\\x07\\x1b[2Jbad');"), "("].map((text) =>
    saved("a.js", text),
  );
  const { stdout } = await startCheck(["--cases", "5", ...files]).ended;
  expect(stdout.split("\n").slice(0, 5)).toEqual([
    `${files[0]}: passed 5 claw cases`,
    expect.stringMatching(/: error on claw case 1\. For \[\[.*the answer is 0\. Error: bad \(line 2\)$/),
    expect.stringMatching(/: not run\. .*SyntaxError/),
    "",
    "3 files: 1 passed, 1 with a fault, 1 not run.",
  ]);
});

/** A process that has ended but has not been collected by its parent is not running. */
function runningAmong(pids: string[]) {
  const listed = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return listed
    .map((line) => line.trim().split(/\s+/))
    .filter(([pid, state]) => pids.includes(pid) && state[0] !== "Z");
}

test.each([
  ["SIGINT", 130],
  ["SIGQUIT", 131],
  ["SIGKILL", null],
] as const)("after %s, neither the solution nor a process that it started is running", async (signal, status) => {
  const pidFile = join(newFolder(), "pids");
  const body = `const { pid } = require("child_process").spawn("sleep", ["60"]);
    require("fs").writeFileSync(${JSON.stringify(pidFile)}, pid + " " + process.pid); for (;;);`;
  const run = startCheck([saved("a.js", claw["a.js"](body))]);
  const pids = () => readFileSync(pidFile, "utf8").split(" ");
  await eventually(() => expect(runningAmong(pids())).toHaveLength(2));
  run.child.kill(signal);
  expect((await run.ended).code).toBe(status);
  await eventually(() => expect(runningAmong(pids())).toEqual([]));
  if (signal !== "SIGKILL") expect(readdirSync(run.temporary)).toEqual([]);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test("--play serves each failing case from its start, with what the solution did, and leaves no database", async () => {
  const port = await freePort();
  const texts = [solution("warehouse.js", "open(r, c - 1);"), claw["a.js"]("throw new Error('a & b #1');")];
  const run = startCheck(["--play", "--port", String(port), "--json", ...texts.map((text) => saved("a.js", text))]);
  try {
    await eventually(() => expect(run.output.stderr).toMatch(/Ctrl-C/));
    const [{ link, failure }, thrown] = jsonLines(run.output.stdout);
    const [, id] = new RegExp(`^http://127\\.0\\.0\\.1:${port}/#/session/(.+)\\?returned=${failure.got}$`).exec(link);
    expect(new URLSearchParams(thrown.link.split("?")[1]).get("threw")).toBe("Error: a & b #1");
    const reply = await fetch(new URL("/graphql", link), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ query: `{ session(id: "${id}") { version puzzle { source answer } } }` }),
    });
    expect(await reply.json()).toEqual({
      data: { session: { version: 1, puzzle: { source: failure.source, answer: failure.expected } } },
    });
  } finally {
    run.child.kill("SIGINT");
  }
  expect((await run.ended).code).toBe(1);
  expect([readdirSync(run.cwd), readdirSync(run.temporary)]).toEqual([[], []]);
});

test("without --play, neither the server nor a database driver is loaded", async () => {
  const list = join(newFolder(), "loaded");
  const record = `process.on("exit", () => process.argv.includes("check") &&
    require("fs").writeFileSync(${JSON.stringify(list)}, Object.keys(require.cache).join("\\n")));`;
  const env = { NODE_OPTIONS: `--require ${saved("record.cjs", record)}` };
  const { code, stdout } = await startCheck(["--cases", "1", saved("a.js", solution("claw.js"))], env).ended;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/passed 1 claw case\n.*no proof/)]);
  expect(readFileSync(list, "utf8")).toMatch(/check-file/);
  expect(readFileSync(list, "utf8")).not.toMatch(/start-server|node_modules\/(typeorm|sqlite3|graphql)\//);
});
