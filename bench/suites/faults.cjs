// Counts how many model-written faults the cases of `check` expose. bench/faults/README.md describes the two sets.
const { equal, ok } = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { constants, createContext, Script } = require("node:vm");
const { DEFAULT_CASES, stagesFor } = require("../../dist/check/cases");
const { answerOf } = require("../../dist/puzzles/answer");
const { catalog, puzzleKinds } = require("../../dist/puzzles/catalog");
const { report } = require("../support/measure.cjs");

const SETS = ["tuning", "held-out"];
const SEEDS = [1, 2, 3, 4, 5];
/** This only keeps the suite from hanging. Time is never counted as finding a fault. */
const STUCK_MS = 600_000;

const withAnswer = (puzzle) => [JSON.stringify(Object.values(puzzle.input)), answerOf(puzzle)];

/** The cases of a default run but for the few costly ones, which are there to find slowness. */
function casesOf(kind, seed) {
  const stages = stagesFor(kind, seed, DEFAULT_CASES).filter(({ origin }) => origin !== "costly");
  return stages.flatMap(({ puzzles }) => [...puzzles].map(withAnswer));
}

/** Loads the solution afresh for each case, as `check` does, but in this process, which is many times quicker. */
function failsAny(text, cases) {
  const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), { cases });
  const run = new Script(`
    const load = () => { ${text}\n; return solution; };
    cases.some(([values, answer]) => load()(...JSON.parse(values)) !== answer)`);
  try {
    return run.runInContext(context, { timeout: STUCK_MS });
  } catch (error) {
    if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return true;
  }
}

/** Each fault must pass the official examples, and fail on the legal input that its writer gave. */
function readFaults(set, kind) {
  const read = (name) => readFileSync(join(__dirname, "../faults", set, name), "utf8");
  const descriptor = catalog[kind];
  const witnesses = JSON.parse(read("witnesses.json"));
  const examples = descriptor.examples.map((input) => withAnswer(descriptor.create(input)));
  return JSON.parse(read(`${kind.toLowerCase()}.json`)).map(({ name, base, edits }) => {
    const text = edits.reduce((edited, [right, faulty]) => edited.replace(right, () => faulty), read(base));
    const entries = descriptor.signature.parameters.map((parameter, index) => [parameter.name, witnesses[name][index]]);
    const witness = descriptor.create(Object.fromEntries(entries));
    ok(!failsAny(text, examples), `${name} must pass the examples`);
    ok(witness.warnings().length === 0 && failsAny(text, [withAnswer(witness)]), `${name} must be a fault`);
    return { name, kind, text, right: read(base) };
  });
}

module.exports = async () => {
  const sets = SETS.map((set) => ({ set, faults: puzzleKinds.flatMap((kind) => readFaults(set, kind)) }));
  for (const seed of SEEDS) {
    const cases = Object.fromEntries(puzzleKinds.map((kind) => [kind, casesOf(kind, seed)]));
    for (const { set, faults } of sets) {
      const rights = new Map(faults.map(({ right, kind }) => [right, kind]));
      for (const [right, kind] of rights) equal(failsAny(right, cases[kind]), false, `blamed:\n${right}`);
      const missed = faults.filter(({ text, kind }) => !failsAny(text, cases[kind]));
      const found = faults.length - missed.length;
      const what = `${set} faults found with seed ${seed} (${found} of ${faults.length})`;
      report(what, (100 * found) / faults.length, "%", { atLeast: 97 });
      for (const { name } of missed) console.log(`  missed: ${name}`);
    }
  }
};
