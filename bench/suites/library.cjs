// Compares the example agent in process with the same agent over HTTP.
const { ok } = require("node:assert/strict");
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

/** Each round starts at a new seed, so that the server has no plan to remember. */
function rounds(games, args) {
  let round = 0;
  return () => {
    const before = 10_000 * round++;
    return runAgent(...args, "--seeds", `${before + 1}-${before + games}`);
  };
}

async function compareWays(url, kind, games, flags, reach) {
  const args = [JSON.stringify({ random: { kind, size: "MEDIUM" } }), ...flags];
  const contenders = { inProcess: rounds(games.inProcess, args), overHttp: rounds(games.overHttp, [...args, url]) };
  const { inProcess, overHttp } = await takeTurns(contenders, { rounds: 3 });
  ok(inProcess[0].table.startsWith(overHttp[0].table), "The two ways played differently.");
  const what = `moves in process, medium ${kind.toLowerCase()} ${flags.join(" ")}`.trim();
  compareTurns(what, inProcess, "HTTP", overHttp, reach);
}

module.exports = async () => {
  const { url } = await startServer();
  // In process there are more games, so that the two ways run for about as long as each other.
  await compareWays(url, "WAREHOUSE", { inProcess: 500, overHttp: 25 }, ["--no-planner"], { atLeast: 20 });
  await compareWays(url, "CLAW", { inProcess: 160, overHttp: 8 }, ["--no-planner"], { atLeast: 20 });
  await compareWays(url, "WALK", { inProcess: 400, overHttp: 20 }, ["--no-planner"], { atLeast: 20 });
  // A search takes as long in either place.
  await compareWays(url, "CLAW", { inProcess: 3, overHttp: 3 }, []);
};
