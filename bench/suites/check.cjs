const { equal } = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { DEFAULT_CASES } = require("../../dist/check/cases");
const { report } = require("../support/measure.cjs");
const { newFile } = require("../support/processes.cjs");

const ROOT = join(__dirname, "../..");
const SOLUTIONS = join(ROOT, "test/check/solutions");

/** Runs the command as a user would, with its defaults but for the seed. */
function timedCheck(file, verdict) {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "dist/cli.js"), "check", "--json", "--seed", "1", file]);
  const result = JSON.parse(stdout);
  equal(result.verdict, verdict, file);
  return { seconds: (performance.now() - start) / 1_000, cases: result.cases };
}

module.exports = async () => {
  const folder = dirname(newFile());
  for (const name of readdirSync(SOLUTIONS)) {
    const { seconds, cases } = timedCheck(join(SOLUTIONS, name), "passed");
    report(`${name}, right`, seconds, "s", { atMost: 8 });
    equal(cases, DEFAULT_CASES, name);
  }
  for (const [name, right, faulty, verdict, atMost] of [
    ["warehouse.py", "(row, column + 1))", ")", "wrong", 3],
    ["warehouse.js", "open(r, c - 1);", "", "wrong", 3],
    // These two include compiling.
    ["claw.java", "basket.pop();", "basket.clear();", "wrong", 5],
    ["walk.cpp", "inset <= 1", "inset < 1", "wrong", 5],
    ["claw.py", "        for row", "        while move == 2: pass\n        for row", "timeout", 30],
  ]) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(join(SOLUTIONS, name), "utf8").replace(right, faulty));
    report(`${name}, ${verdict}, shrunk`, timedCheck(file, verdict).seconds, "s", { atMost });
  }
};
