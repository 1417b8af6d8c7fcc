const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, rmSync } = require("node:fs");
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
  const [url, , metricsUrl] = `${printed}`.match(/http\S+/g);
  return { url, metricsUrl, pid: child.pid, stop };
}

/** The built server, with its default settings. */
async function startServer(database = newFile(), ...flags) {
  return {
    database,
    ...(await startProcess("../dist/cli.js", "--host", "127.0.0.1", "--port", "0", "--database", database, ...flags)),
  };
}

module.exports = { atCleanUp, cleanUp, newFile, startProcess, startServer };
