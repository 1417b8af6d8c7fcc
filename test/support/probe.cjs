// Loaded into a server under test, to break its database and look at its memory.
// The product has no such switches.
const { isMainThread } = require("node:worker_threads");

if (isMainThread) install();

function install() {
  const { Database } = require("sqlite3");
  const { SqliteHandle } = require("../../dist/store/sqlite/driver");
  const { all } = Database.prototype;
  let writer;
  let fault;
  let doomed = [];
  let statements = [];

  for (const method of ["all", "run"]) {
    const original = SqliteHandle.prototype[method];
    SqliteHandle.prototype[method] = function (sql, ...rest) {
      // The checkpoint of an idle server comes at any moment, and is no part of a write.
      if (sql.includes("wal_checkpoint")) return original.call(this, sql, ...rest);
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- which connection writes is what is being found out
      if (sql === "BEGIN IMMEDIATE") writer = this;
      statements.push(sql.trim());
      statements = statements.slice(-100);
      const fail = () => rest.at(-1)(new Error("SQLITE_IOERR: disk I/O error"));
      if (this === writer && sql === doomed[0]) return void (doomed.shift(), setImmediate(fail));
      if (this !== writer || !fault || --fault.countdown !== 0) return original.call(this, sql, ...rest);

      // SQLite answers some failures by rolling back on its own.
      if (fault.rollsBack) all.call(this, "ROLLBACK", fail);
      else setImmediate(fail);
    };
  }

  const answers = {
    /** Runs a statement on the connection that writes, whose pragmas are its own. */
    onWriter: (sql) => new Promise((resolve) => all.call(writer, sql, (_error, rows) => resolve(rows))),
    /** Fails the writer's statement of this number, counted from now. 0 fails none. */
    failStatement: (countdown, rollsBack) => (fault = { countdown, rollsBack }),
    failCommitAndRollback: () => (doomed = ["COMMIT", "ROLLBACK"]),
    /** The statements run since this was last asked. */
    statements: () => statements.splice(0),
    memory() {
      globalThis.gc();
      const { heapUsed, external } = process.memoryUsage();
      // Text that waits to be written to a socket is in neither of those, but a buffer that waits is external.
      const unsent = process._getActiveHandles().reduce((sum, handle) => sum + (handle.writableLength ?? 0), 0);
      return heapUsed + Math.max(external, unsent);
    },
  };
  process.on("message", async ({ name, args }) => process.send({ answer: await answers[name](...args) }));
}
