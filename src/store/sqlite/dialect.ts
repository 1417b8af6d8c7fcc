import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource, DataSourceOptions } from "typeorm";
import type { Access, Dialect, Purpose } from "../dialect";
import { createAppendTrigger, storeAppends } from "./appends";
import { SqliteFileWatch } from "./file-watch";
import { allowShrinking, giveSpaceBack, prepareToShrink, usedBytes } from "./upkeep";

/** How long to wait for the write lock. A server's wait is short enough for it to stop within five seconds. */
const BUSY_TIMEOUT_MS: Record<Purpose, number> = { serving: 3_000, maintenance: 30_000 };
/** A long read makes the write-ahead log grow, and it is cut back to this afterwards. */
const WAL_KEPT_BYTES = 16 * 1024 * 1024;

const nothingToDo = (): Promise<void> => Promise.resolve();

export function sqliteDialect(file: string, purpose: Purpose): Dialect {
  const path = resolve(file);
  const busyTimeout = BUSY_TIMEOUT_MS[purpose];
  const files = (): string[] => (existsSync(path) ? filesOf(path).filter(existsSync) : []);

  function connectionOptions(access: Access): DataSourceOptions {
    // SQLite would open a file that it may not write to without a word, as read-only.
    if (access === "write") for (const name of files()) accessSync(name, constants.W_OK);
    const { driver, READ_ONLY } = loadDriver();
    return { type: "sqlite", driver, database: path, busyTimeout, flags: access === "read" ? READ_ONLY : undefined };
  }

  const dialect: Dialect = {
    label: path,
    exists: () => existsSync(path),
    connectionOptions,
    async prepareWriter(writer) {
      await setUpFile(writer, busyTimeout);
      await writer.query("PRAGMA synchronous = FULL");
      await writer.query(`PRAGMA journal_size_limit = ${WAL_KEPT_BYTES}`);
      if (purpose === "serving") await createAppendTrigger(writer);
    },

    begin: { write: "BEGIN IMMEDIATE", read: "BEGIN" },
    storeAppends,
    appendsInOneStatement: true,
    // A write transaction locks the whole file.
    lockOwners: nothingToDo,
    usedBytes,
    dropDeadConnections: () => {},

    watchFiles: () => new SqliteFileWatch(dialect, () => filesOf(path)),
    openChannel: () => ({ announce: () => {}, close: nothingToDo }),

    upkeep: {
      listTables: "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'",
      lockSchema: nothingToDo,
      lockSessions: nothingToDo,
      // AUTOINCREMENT notices the keys that it is given.
      skipUsedKeys: nothingToDo,
      diskBytes: () => Promise.resolve(files().reduce((sum, name) => sum + statSync(name).size, 0)),
      prepareToShrink,
      giveSpaceBack: (writer, onStep) => giveSpaceBack(dialect, writer, onStep),
    },
  };
  return dialect;
}

/** The log and its index lie beside the real file, where the path is a symbolic link. */
function filesOf(path: string): string[] {
  const real = realpathSync(path);
  return [path, `${real}-wal`, `${real}-shm`];
}

/** The driver is native code that npm may have left unbuilt, and PostgreSQL's users never need it. */
function loadDriver(): typeof import("./driver") {
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- ormconfig.ts cannot wait for an import()
    return require("./driver") as typeof import("./driver");
  } catch (error) {
    throw new Error(
      "the sqlite3 driver is not built for this Node.js. In your project, run " +
        '"npm approve-scripts sqlite3 && npm rebuild sqlite3". With npx or npm -g, install with --allow-scripts=sqlite3.',
      { cause: error },
    );
  }
}

/** When two servers start on a new file, SQLite tells one that it is busy without waiting. */
async function setUpFile(writer: DataSource, busyTimeout: number): Promise<void> {
  const deadline = Date.now() + busyTimeout;
  for (;;) {
    try {
      await allowShrinking(writer);
      return await writer.query("PRAGMA journal_mode = WAL");
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
