const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, readFileSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

const cleanUps = [];

function atCleanUp(action) {
  cleanUps.push(action);
}

async function cleanUp() {
  while (cleanUps.length > 0) await cleanUps.pop()();
}

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), "puzzle-sessions-bench-"));
  atCleanUp(() => rmSync(folder, { recursive: true }));
  return join(folder, "bench.sqlite");
}

/** Starts a script that prints the address it listens at. */
async function startProcess(script, ...args) {
  const child = spawn(process.execPath, ["--max-old-space-size=512", join(__dirname, "..", script), ...args], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = () => (child.kill(), exited);
  atCleanUp(stop);
  const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
  const [url] = /http\S+/.exec(printed);
  const metricsUrl = /http\S+\/metrics/.exec(printed)?.[0];
  return { url, metricsUrl, pid: child.pid, stop };
}

/** The built server, with its default settings. */
async function startServer(database = newFile(), ...flags) {
  return {
    database,
    ...(await startProcess("../dist/cli.js", "--host", "127.0.0.1", "--port", "0", "--database", database, ...flags)),
  };
}

/** Linux counts these two for each process. Elsewhere they are NaN. */
function usageOf({ pid }) {
  if (process.platform !== "linux") return { processorMs: NaN, peakMegabytes: NaN };
  const [userTicks, systemTicks] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  const [, peakKilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return { processorMs: 10 * (Number(userTicks) + Number(systemTicks)), peakMegabytes: peakKilobytes / 1024 };
}

/** Gives a metric of a server that has a metrics port, summed over its labels. */
async function metricOf({ metricsUrl }, name) {
  const text = await (await fetch(metricsUrl)).text();
  const series = text.matchAll(new RegExp(`^puzzle_sessions_${name}(?:{\\S*})? (\\S+)`, "gm"));
  return [...series].reduce((sum, [, value]) => sum + Number(value), 0);
}

module.exports = { atCleanUp, cleanUp, metricOf, newFile, startProcess, startServer, usageOf };
