const { equal } = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const { constants, createContext, Script } = require("node:vm");
const { casesFor } = require("../../dist/check/cases");
const { checkFile } = require("../../dist/check/check-file");
const { answerOf } = require("../../dist/puzzles/answer");
const { catalog } = require("../../dist/puzzles/catalog");
const { Random } = require("../../dist/puzzles/random");
const { Refusal } = require("../../dist/refusal");
const { blindCases } = require("../support/blind-cases.cjs");
const { report, times } = require("../support/measure.cjs");
const { plantFaults } = require("../support/planted-faults.cjs");
const { newFile } = require("../support/processes.cjs");

const ROOT = join(__dirname, "../..");
const SOLUTIONS = join(ROOT, "test/check/solutions");
const HOSTS = ["claw", "warehouse", "walk"].flatMap((name) => [
  join(SOLUTIONS, name === "walk" ? "walk.mjs" : `${name}.js`),
  join(ROOT, `bench/solutions/${name}.js`),
]);
/** The fewest cases that `check` runs on an ordinary solution. The generator of playable puzzles gets as many. */
const CASES = 1_000;
/** A fault that passes this many blind cases, and as many of check's own from other seeds, counts as harmless. */
const REFERENCE_CASES = 6_000;
const SEED = 1;
const STUCK_MS = 500;

const kindOf = (file) => basename(file).split(".")[0].toUpperCase();
const withAnswer = (puzzle) => [JSON.stringify(Object.values(puzzle.input)), answerOf(puzzle)];

/** The cases that `check` is compared with, and those that decide whether a fault changes any answer. */
function otherCases(descriptor) {
  const random = new Random(SEED);
  const sizeAt = (index) => (index % 50 === 49 ? "LARGE" : index % 5 === 4 ? "MEDIUM" : "SMALL");
  const generated = times(CASES, (index) => descriptor.generate(random, { size: sizeAt(index), scripted: true }));

  const reference = [];
  while (reference.length < REFERENCE_CASES) {
    try {
      const puzzle = descriptor.create(blindCases[descriptor.kind](random));
      if (puzzle.warnings().length === 0) reference.push(withAnswer(puzzle));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  for (let seed = SEED + 1; reference.length < 2 * REFERENCE_CASES; seed++) {
    const cases = casesFor(descriptor, seed);
    reference.push(...times(2 * CASES, () => withAnswer(cases.next().value)));
  }
  const solved = (inputs) => inputs.map((input) => withAnswer(descriptor.create(input)));
  return { examples: solved(descriptor.examples), generated: solved(generated), reference };
}

/** Runs a solution in this process, which is quick enough for the many cases of the reference. */
function failsAny(text, cases) {
  const context = createContext(constants.DONT_CONTEXTIFY);
  const load = `(exports) => { ${text}\n; return exports.solution ?? solution; }`;
  const batch = new Script(`cases.some(([values, answer]) => (${load})({})(...JSON.parse(values)) !== answer)`);
  try {
    for (let start = 0; start < cases.length; start += 20) {
      context.cases = cases.slice(start, start + 20);
      if (batch.runInContext(context, { timeout: 4 * STUCK_MS })) return true;
    }
    return false;
  } catch {
    return true;
  }
}

async function plantedFaults(folder) {
  const others = Object.fromEntries(Object.values(catalog).map((one) => [one.kind, otherCases(one)]));
  const file = join(folder, "planted.js");
  const faults = [];
  for (const host of HOSTS) {
    const { examples, generated, reference } = others[kindOf(host)];
    // The lines of a module are blanked, so that it also runs as a plain function body.
    const source = readFileSync(host, "utf8").replace(/^import .*|^export |assert\(.*/gm, "");
    equal(failsAny(source, reference), false, `${host} must be right`);
    for (const { text, line, change } of plantFaults(source)) {
      writeFileSync(file, text);
      const { verdict } = await checkFile(file, { seed: SEED, cases: CASES, timeoutMs: STUCK_MS });
      const byCheck = verdict !== "passed" && verdict !== "not-run";
      const byExamples = failsAny(text, examples);
      const byGenerator = byExamples || failsAny(text, generated);
      const harmful = byCheck || byGenerator || failsAny(text, reference);
      if (harmful && !byCheck) console.log(`missed: ${host}:${line}: ${change}`);
      faults.push({ harmful, byCheck, byExamples, byGenerator });
    }
  }

  const harmful = faults.filter((fault) => fault.harmful);
  const subtle = harmful.filter((fault) => !fault.byExamples);
  const share = (among, finder) => (100 * among.filter((fault) => fault[finder]).length) / among.length;
  report("faults planted", faults.length, "", { atLeast: 100 });
  report("faults that change an answer", harmful.length, "");
  report("found by the official examples", share(harmful, "byExamples"), "%");
  report(`found by those and ${CASES} generated puzzles`, share(harmful, "byGenerator"), "%");
  report(`found by check in ${CASES} cases`, share(harmful, "byCheck"), "%", { atLeast: 95 });
  report("faults that pass the official examples", subtle.length, "");
  report("of those, found by the generated puzzles", share(subtle, "byGenerator"), "%");
  report("of those, found by check", share(subtle, "byCheck"), "%");
}

/** Runs the command as a user would, with its defaults. */
function timedCheck(file, verdict) {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "dist/cli.js"), "check", "--json", file]);
  const result = JSON.parse(stdout);
  equal(result.verdict, verdict, file);
  return { seconds: (performance.now() - start) / 1_000, cases: result.cases };
}

function timings(folder) {
  for (const name of readdirSync(SOLUTIONS)) {
    const { seconds, cases } = timedCheck(join(SOLUTIONS, name), "passed");
    report(`${name}, right`, seconds, "s", { atMost: 6 });
    report(`${name}, right`, cases, "cases", { atLeast: CASES });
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
}

module.exports = async () => {
  const folder = dirname(newFile());
  await plantedFaults(folder);
  timings(folder);
};
