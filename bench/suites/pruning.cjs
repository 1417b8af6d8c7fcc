const { execFile } = require("node:child_process");
const { statSync } = require("node:fs");
const { join } = require("node:path");
const { promisify } = require("node:util");
const { Database } = require("sqlite3");
const { socketClient } = require("../support/clients.cjs");
const { compare, elapsed, load, median, report, times } = require("../support/measure.cjs");
const { createSession } = require("../support/play.cjs");
const { newFile, startServer } = require("../support/processes.cjs");

const IDLE = 100_000;
const KEPT = 50_000;
const FORKS_PER_REQUEST = 50;
const CLIENTS = 20;

async function run(...args) {
  return (await promisify(execFile)(process.execPath, [join(__dirname, "../../dist/cli.js"), ...args])).stdout;
}

/** Forks of a played example, each with a title and an idempotency key, as the page would make them. */
async function fill(send) {
  const id = await createSession(send, { example: "claw-1" });
  await send(`mutation { playScript(sessionId: "${id}") { __typename } }`);
  const forks = times(
    FORKS_PER_REQUEST,
    (index) =>
      `f${index}: forkSession(sessionId: "${id}", title: "Week ${index}", idempotencyKey: $k${index}) { __typename }`,
  );
  const query = `mutation (${times(FORKS_PER_REQUEST, (index) => `$k${index}: String`)}) { ${forks} }`;
  const keys = () => Object.fromEntries(times(FORKS_PER_REQUEST, (index) => [`k${index}`, crypto.randomUUID()]));
  await load(
    times(CLIENTS, () => () => send(query, keys())),
    (IDLE + KEPT) / FORKS_PER_REQUEST / CLIENTS,
  );
}

/** Two of every three become idle. That is the worst case for the file, because no page of it is left wholly empty. */
async function age(file) {
  const database = new Database(file);
  await promisify(database.run.bind(database))("UPDATE sessions SET updated_at = 1 WHERE key % 3 <> 1");
  await promisify(database.close.bind(database))();
}

/** Plays until `work` ends, with a new session before the log is full. */
async function playDuring(send, work) {
  let working = true;
  const done = work.finally(() => (working = false));
  const latencies = [];
  let failed = 0;
  for (let id; working;) {
    if (latencies.length % 1_000 === 0) id = await createSession(send, { example: "claw-1" });
    const move = () => send(`mutation { pickMove(sessionId: "${id}", column: 1) { __typename } }`);
    latencies.push(await elapsed(() => move().catch(() => failed++)));
  }
  return { latencies, failed, result: await done };
}

module.exports = async () => {
  const { url, database } = await startServer();
  const send = await socketClient(url);
  await fill(send);
  await age(database);

  const start = performance.now();
  const pruning = run("prune", "--idle-days", "30", "--yes", "--json", "--database", database);
  const { latencies, failed, result } = await playDuring(send, pruning);
  const { sessions, diskBytesBefore } = JSON.parse(result);
  report(`pruning ${sessions.toLocaleString("en-US")} sessions`, (performance.now() - start) / 1_000, "s");
  report(`moves that failed, of ${latencies.length.toLocaleString("en-US")}`, failed, "moves", { atMost: 0 });
  report("the median move", median(latencies), "ms");
  report(
    "the slowest move",
    latencies.reduce((a, b) => Math.max(a, b)),
    "ms",
    { atMost: 1_000 },
  );

  const fresh = newFile();
  await run("copy", "--from", database, "--to", fresh);
  const megabytes = (file) => statSync(file).size / 2 ** 20;
  report("the database before", diskBytesBefore / 2 ** 20, "MB");
  compare("the file afterwards", megabytes(database), "a fresh copy", megabytes(fresh), "MB", { atMost: 1.2 });
  report("its write-ahead log, as play goes on", megabytes(`${database}-wal`), "MB");
};
