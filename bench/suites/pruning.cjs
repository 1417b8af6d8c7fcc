const { execFile } = require("node:child_process");
const { statSync } = require("node:fs");
const { join } = require("node:path");
const { promisify } = require("node:util");
const { Database } = require("sqlite3");
const { socketClient } = require("../support/clients.cjs");
const { compare, elapsed, median, report } = require("../support/measure.cjs");
const { createSession } = require("../support/play.cjs");
const { newFile, startServer } = require("../support/processes.cjs");

const IDLE = 100_000;
const KEPT = 50_000;
const YEAR_MS = 365 * 24 * 60 * 60 * 1_000;

async function run(...args) {
  return (await promisify(execFile)(process.execPath, [join(__dirname, "../../dist/cli.js"), ...args])).stdout;
}

/**
 * Copies one played session, with its title and idempotency key, in SQL, which is far quicker than through the API.
 * Two of every three copies are idle. That is the worst case for the file, because no page is left wholly empty.
 */
async function fill(send, file) {
  const id = await createSession(send, { example: "claw-1" });
  await send(`mutation {
    playScript(sessionId: "${id}", idempotencyKey: "${crypto.randomUUID()}") { __typename }
    renameSession(sessionId: "${id}", title: "Week 1") { id }
  }`);
  const database = new Database(file);
  await promisify(database.exec.bind(database))(`
    BEGIN;
    WITH RECURSIVE copies (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n < ${IDLE + KEPT})
    INSERT INTO sessions (id, owner, kind, title, folded_title, version, checksum, created_at, updated_at)
      SELECT lower(hex(randomblob(18))), owner, kind, title, folded_title, version, checksum, created_at,
        iif(n % 3 = 0, updated_at, updated_at - ${YEAR_MS}) + n
      FROM copies, sessions;
    INSERT INTO events
      SELECT key, events.version, events.created_at, type, payload
      FROM sessions CROSS JOIN events WHERE key > 1 AND session_key = 1;
    INSERT INTO receipts
      SELECT id, receipts.key, fingerprint, id, receipts.version FROM sessions, receipts WHERE sessions.key > 1;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);`);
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
  await fill(send, database);

  const start = performance.now();
  const pruning = run("prune", "--idle-days", "30", "--guests-only", "--yes", "--json", "--database", database);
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
