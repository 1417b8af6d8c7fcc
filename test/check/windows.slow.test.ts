// These run the Windows builds of Node.js, Python and the JDK under Wine. .ci/install-windows installs them.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { newFolder } from "../support/database";
import { CLI } from "../support/server";
import { jsonLines, saved, solution } from "./support";

const installed = process.env.TEST_WINDOWS;
const onWindows = installed || process.env.CI ? test : test.skip;
const windowsPath = (path: string) => `Z:${path.replaceAll("/", "\\")}`;

function checkOnWindows(files: Record<string, string>, ...flags: string[]) {
  if (!installed) throw new Error("Run .ci/install-windows, and name its folder in TEST_WINDOWS.");
  const [cwd, tools] = [newFolder(), join(installed, "tools")];
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text.replaceAll("\n", "\r\n"));
  const temporary = join(installed, "wine/drive_c/users", userInfo().username, "Temp");
  const before = readdirSync(temporary);

  // Under Wine, Node.js cannot write to a pipe of Linux's.
  const logs = [saved("stdout", ""), saved("stderr", "")];
  const outputs = logs.map((log) => openSync(log, "w"));
  const args = [join(tools, "node.exe"), windowsPath(CLI), "check", "--json", "--seed", "1", ...flags];
  const { status } = spawnSync("wine", [...args, ...Object.keys(files)], {
    cwd,
    stdio: ["ignore", ...outputs],
    timeout: 170_000,
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      LC_ALL: "C.UTF-8",
      WINEDEBUG: "-all",
      WINEPREFIX: join(installed, "wine"),
      WINEPATH: [tools, join(tools, "Library/lib/jvm/bin")].map(windowsPath).join(";"),
    },
  });
  for (const output of outputs) closeSync(output);
  const [stdout, stderr] = logs.map((log) => readFileSync(log, "utf8"));
  expect(stderr).toBe("");
  expect(readdirSync(temporary).filter((name) => /^puzzle/.test(name) && !before.includes(name))).toEqual([]);
  return { status, results: jsonLines(stdout) };
}

for (const [language, name, right, faulty, line] of [
  ["Python", "claw.py", "len(basket) > 0 and ", 'not print("인형") and ', 9],
  ["JavaScript", "claw.js", "if (row < 0) continue;", 'console.log("인형");', 9],
  ["Java", "claw.java", "if (!basket.isEmpty() && ", 'System.out.println("인형"); if (', 18],
] as const) {
  onWindows(`${language} passes when right, and gets its error's line and its output when not`, () => {
    // The imports of JUnit would cost a second compilation, which is slow under Wine.
    const [fixed, broken] = [solution(name), solution(name, right, faulty)].map((text) =>
      text.replace(/^.*junit.*/gm, ""),
    );
    const { status, results } = checkOnWindows({ [`내 풀이 ${name}`]: fixed, [name]: broken }, "--cases", "100");
    expect(results).toMatchObject([
      { verdict: "passed", cases: 100 },
      { verdict: "error", failure: { line, printed: "인형\n", repeats: true } },
    ]);
    expect(status).toBe(1);
  });
}

onWindows("an endless loop is stopped, a solution that ends its process is at fault, and C++ is sent to WSL", () => {
  const tests = saved("tests.txt", '["AB", "BA"], ["A"]');
  const { status, results } = checkOnWindows(
    {
      "a.py": "def solution(storage, requests):\n    while True: pass",
      "a.js": "function solution(storage, requests) { process.exit(3); }",
      "a.cpp": "",
    },
    ...["--timeout", "2", "--tests", windowsPath(tests)],
  );
  expect(results).toMatchObject([
    { verdict: "timeout" },
    { verdict: "error", failure: { error: expect.stringMatching(/status 3/) } },
    { verdict: "not-run", message: expect.stringMatching(/WSL/) },
  ]);
  expect(status).toBe(2);
});
