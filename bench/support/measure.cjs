const { setTimeout: sleep } = require("node:timers/promises");

/** In place of a number of calls, this makes a load last for that long. */
const A_SECOND = { milliseconds: 1_000 };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const median = (values) => quantile(values, 0.5);

/** Runs the contenders in turn, round after round, and gives each one's results after the rounds that warm it up. */
async function takeTurns(contenders, { warmUps = 1, rounds = 3 } = {}) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const result = await run();
      if (round >= 0) results[name].push(result);
    }
  }
  return results;
}

const middleOf = (runs) => runs.toSorted((a, b) => (a.rate ?? a) - (b.rate ?? b))[runs.length >> 1];

/** Gives the median turn of each contender. */
async function alternate(contenders) {
  return Object.fromEntries(Object.entries(await takeTurns(contenders)).map(([name, runs]) => [name, middleOf(runs)]));
}

/** Each client makes `calls` calls, the next when the last is answered. Latencies are in milliseconds. */
async function load(clients, calls) {
  const latencies = [];
  const start = performance.now();
  const goesOn = (index) => (calls.milliseconds ? performance.now() - start < calls.milliseconds : index < calls);
  await Promise.all(
    clients.map(async (call) => {
      for (let index = 0; goesOn(index); index++) latencies.push(await elapsed(() => call(index)));
    }),
  );
  const rate = (1000 * latencies.length) / (performance.now() - start);
  return { rate, median: median(latencies), p99: quantile(latencies, 0.99) };
}

/**
 * Each client makes a call a second, at a moment of its own. Gives the latencies, which run from when a call was due,
 * so that a late answer counts against the calls that it held up too.
 */
async function paced(clients, seconds) {
  const latencies = [];
  const start = performance.now();
  await Promise.all(
    clients.map(async (call, index) => {
      for (let turn = 0; turn < seconds; turn++) {
        const due = start + 1_000 * (turn + index / clients.length);
        await sleep(Math.max(0, due - performance.now()));
        await call(turn);
        latencies.push(performance.now() - due);
      }
    }),
  );
  return latencies;
}

async function elapsed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const show = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

const summary = [];

/** Notes a figure that has a target, or `{}` for none, for the table that ends a run. */
function verdict(what, value, unit, { atLeast = -Infinity, atMost = Infinity }) {
  const reach = atMost < Infinity ? `${atMost} or less` : atLeast > -Infinity ? `${atLeast} or more` : "none";
  const judged = Number.isNaN(value) ? "NOT MEASURED" : value >= atLeast && value <= atMost ? "ok" : "MISSED";
  const outcome = reach === "none" ? "" : judged;
  summary.push([what, `${show(value)} ${unit}`, reach, outcome]);
  return outcome && `(reach: ${reach}) ${outcome}`;
}

function printSummary() {
  if (summary.length === 0) return;
  const rows = [["measure", "result", "reach", "outcome"], ...summary];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log("\n## summary");
  for (const row of rows) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
}

function report(what, value, unit, reach) {
  console.log(`${what}: ${show(value)} ${unit} ${reach ? verdict(what, value, unit, reach) : ""}`);
}

function compare(what, value, beside, other, unit, reach) {
  const outcome = reach ? verdict(`${what}, against ${beside}`, value / other, "×", reach) : "";
  console.log(
    `${what}: ${show(value)} ${unit}, beside ${show(other)} for ${beside}: ${show(value / other)}× ${outcome}`,
  );
}

/** The machine's speed drifts, so each turn is compared with the peer's turn in the same round. */
function compareTurns(what, turns, beside, peerTurns, reach = {}) {
  const ratios = turns.map(({ rate }, round) => rate / peerTurns[round].rate);
  const rates = `${show(middleOf(turns).rate)} a second, beside ${show(middleOf(peerTurns).rate)} for ${beside}`;
  const spread = `middle half ${show(quantile(ratios, 0.25))} to ${show(quantile(ratios, 0.75))}`;
  const outcome = verdict(`${what}, against ${beside}`, median(ratios), "×", reach);
  console.log(`${what}: ${rates}: ${show(median(ratios))}× (${spread}) ${outcome}`);
}

function reportLoad(what, { rate, median, p99 }) {
  console.log(`${what}: ${show(rate)} a second, median ${show(median)} ms, 99th percentile ${show(p99)} ms`);
}

module.exports = {
  A_SECOND,
  alternate,
  compare,
  compareTurns,
  elapsed,
  load,
  median,
  middleOf,
  paced,
  printSummary,
  quantile,
  report,
  reportLoad,
  takeTurns,
  times,
};
