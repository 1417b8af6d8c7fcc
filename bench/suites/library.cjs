// Compares the example agent in process with the same agent over HTTP, on the same seeds.
const { equal } = require("node:assert/strict");
const { execFile } = require("node:child_process");
const { join } = require("node:path");
const { promisify } = require("node:util");
const { compareTurns, takeTurns } = require("../support/measure.cjs");
const { startServer } = require("../support/processes.cjs");

const AGENT = join(__dirname, "../../examples/agent.mjs");

/** Loaded before the agent. It gives the time from the table's heading to its last row, and so leaves out start-up. */
const TIMER = `data:text/javascript,${encodeURIComponent(`
  const { log } = console;
  let start, end;
  await fetch("data:,");
  console.log = (row) => {
    log(row);
    end = performance.now();
    start ??= end;
  };
  process.on("exit", () => console.error(end - start));
`)}`;

async function runAgent(...args) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ["--import", TIMER, AGENT, ...args]);
  const [, ...rows] = stdout.trim().split("\n");
  const moves = rows.reduce((sum, row) => sum + Number(row.trim().split(/ +/)[1]), 0);
  return { table: stdout, rate: (1000 * moves) / Number(stderr) };
}

/** Each round has new seeds, so that the server has no plan to remember. */
function rounds(seeds, args) {
  let last = 0;
  return () => runAgent(...args, "--seeds", `${last + 1}-${(last += seeds)}`);
}

async function compareWays(url, kind, seeds, flags, reach) {
  const args = [JSON.stringify({ random: { kind, size: "MEDIUM" } }), ...flags];
  const contenders = { inProcess: rounds(seeds, args), overHttp: rounds(seeds, [...args, url]) };
  const { inProcess, overHttp } = await takeTurns(contenders, { rounds: 3 });
  equal(inProcess[0].table, overHttp[0].table);
  const what = `moves in process, ${seeds} games of a medium ${kind.toLowerCase()} ${flags.join(" ")}`.trim();
  compareTurns(what, inProcess, "HTTP", overHttp, reach);
}

module.exports = async () => {
  const { url } = await startServer();
  await compareWays(url, "WAREHOUSE", 100, ["--no-planner"], { atLeast: 20 });
  await compareWays(url, "CLAW", 30, ["--no-planner"], { atLeast: 20 });
  await compareWays(url, "WALK", 60, ["--no-planner"], { atLeast: 20 });
  // A search takes as long in either place.
  await compareWays(url, "CLAW", 5, []);
};
