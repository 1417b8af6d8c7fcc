const ROUNDS = 5;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const median = (values) => quantile(values, 0.5);

/** Runs the contenders in turn, round after round, and gives the median of each. The first round only warms up. */
async function alternate(contenders) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const result = await run();
      if (round > 0) results[name].push(result);
    }
  }
  const middleOf = (runs) => runs.toSorted((a, b) => (a.rate ?? a) - (b.rate ?? b))[ROUNDS >> 1];
  return Object.fromEntries(Object.entries(results).map(([name, runs]) => [name, middleOf(runs)]));
}

/** Each client makes `calls` calls, the next when the last is answered. Latencies are in milliseconds. */
async function load(clients, calls) {
  const latencies = [];
  const start = performance.now();
  await Promise.all(
    clients.map(async (call) => {
      for (let index = 0; index < calls; index++) latencies.push(await elapsed(() => call(index)));
    }),
  );
  const rate = (1000 * latencies.length) / (performance.now() - start);
  return { rate, median: median(latencies), p99: quantile(latencies, 0.99) };
}

async function elapsed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const show = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

function verdict(value, { atLeast = -Infinity, atMost = Infinity }) {
  const reach = atMost === Infinity ? `${atLeast} or more` : `${atMost} or less`;
  return `(reach: ${reach}) ${value >= atLeast && value <= atMost ? "ok" : "MISSED"}`;
}

function report(what, value, unit, reach) {
  console.log(`${what}: ${show(value)} ${unit} ${reach ? verdict(value, reach) : ""}`);
}

function compare(what, value, beside, other, unit, reach) {
  console.log(
    `${what}: ${show(value)} ${unit}, beside ${show(other)} for ${beside}: ${show(value / other)}× ${reach ? verdict(value / other, reach) : ""}`,
  );
}

function reportLoad(what, { rate, median, p99 }) {
  console.log(`${what}: ${show(rate)} a second, median ${show(median)} ms, 99th percentile ${show(p99)} ms`);
}

module.exports = { alternate, compare, elapsed, load, median, quantile, report, reportLoad, times };
