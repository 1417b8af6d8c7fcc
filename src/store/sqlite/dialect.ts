import { accessSync, appendFileSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { DataSource, DataSourceOptions } from "typeorm";
import type { Access, Dialect, Fault, Purpose } from "../dialect";
import { APPEND, createAppendTrigger } from "./appends";
import { FileWatch } from "./file-watch";
import { Headroom } from "./headroom";
import { allowShrinking, giveSpaceBack, prepareToShrink, usedBytes } from "./upkeep";

export const IN_MEMORY = ":memory:";

/**
 * In earlier ones a checkpoint can race with a writer and corrupt the file.
 * The driver brings a newer one, unless it was built on the system's own.
 */
const OLDEST_SQLITE = "3.51.3";
/** How long to wait for the write lock. A server's wait is short enough for it to stop within five seconds. */
const LOCK_WAIT_MS = { serving: 3_000, command: 30_000 };
/** A long read makes the write-ahead log grow, and it is cut back to this afterwards. */
const WAL_KEPT_BYTES = 16 * 1024 * 1024;

const nothingToDo = (): Promise<void> => Promise.resolve();

export function sqliteDialect(file: string, purpose: Purpose): Dialect {
  const path = resolve(file);
  const files = (): string[] => (existsSync(path) ? filesOf(path).filter(existsSync) : []);
  const dialect: Dialect = {
    ...sharedParts(purpose, files),
    label: path,
    exists: () => existsSync(path),
    connectionOptions(access) {
      const options = connectionOptions(path, purpose, access);
      if (access === "read") return options;
      if (!existsSync(path)) createPrivateFile(path);
      // SQLite would open a file that it may not write to without a word, as read-only.
      for (const name of files()) accessSync(name, constants.W_OK);
      return options;
    },
    watchFiles: () => new FileWatch(dialect, () => filesOf(path)),
    headroom: new Headroom(path),
  };
  return dialect;
}

/** Each connection made with it has a database of its own, which ends with the connection. */
export function memoryDialect(): Dialect {
  return {
    ...sharedParts("serving", () => []),
    label: IN_MEMORY,
    exists: () => false,
    connectionOptions: (access) => connectionOptions(IN_MEMORY, "serving", access),
  };
}

function sharedParts(purpose: Purpose, files: () => string[]): Omit<Dialect, "label" | "exists" | "connectionOptions"> {
  return {
    prepareWriter: (writer) => prepareWriter(writer, purpose),

    // The reads share one connection, but each waits for the event loop more than for the others.
    limits: { reads: 100, seconds: 8 },
    begin: { write: "BEGIN IMMEDIATE", read: "BEGIN" },
    append: { sql: APPEND, needsTransaction: false },
    // A write transaction locks the whole file.
    skipLocked: "",
    lockOwners: nothingToDo,
    usedBytes,
    faultOf,

    upkeep: {
      listTables: "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'",
      lockSchema: nothingToDo,
      lockSessions: nothingToDo,
      // AUTOINCREMENT notices the keys that it is given.
      skipUsedKeys: nothingToDo,
      diskBytes: () => Promise.resolve(files().reduce((sum, name) => sum + statSync(name).size, 0)),
      prepareToShrink,
      giveSpaceBack,
    },
  };
}

function connectionOptions(database: string, purpose: Purpose, access: Access): DataSourceOptions {
  const { driverFor, READ_ONLY } = loadDriver();
  const flags = access === "read" ? READ_ONLY : undefined;
  return { type: "sqlite", driver: driverFor(LOCK_WAIT_MS[purpose]), database, flags };
}

/** SQLite would let every user of the machine read it. It gives the log and its index the mode of the file. */
function createPrivateFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, "", { mode: 0o600 });
}

/** The log and its index lie beside the real file, where the path is a symbolic link. */
function filesOf(path: string): string[] {
  const real = realpathSync(path);
  return [path, `${real}-wal`, `${real}-shm`];
}

async function prepareWriter(writer: DataSource, purpose: Purpose): Promise<void> {
  const [{ version }] = await writer.query<{ version: string }[]>("SELECT sqlite_version() AS version");
  if (version.localeCompare(OLDEST_SQLITE, "en", { numeric: true }) < 0) {
    throw new Error(`the sqlite3 driver runs SQLite ${version}, and ${OLDEST_SQLITE} is needed. ${howToCompile()}`);
  }
  await allowShrinking(writer);
  await writer.query("PRAGMA journal_mode = WAL");
  await writer.query("PRAGMA synchronous = FULL");
  // Without this, a sync on macOS stops at the drive's cache.
  await writer.query("PRAGMA fullfsync = ON");
  await writer.query(`PRAGMA journal_size_limit = ${WAL_KEPT_BYTES}`);
  // Otherwise a long statement would need room in the system's temporary folder.
  await writer.query("PRAGMA temp_store = MEMORY");
  if (purpose === "serving") return createAppendTrigger(writer);
  // The write-ahead log is emptied before the first commit and after each, so that prune works on a disk that is nearly full.
  await writer.query("PRAGMA wal_autocheckpoint = 1");
  await writer.query("PRAGMA wal_checkpoint(PASSIVE)").catch(() => {});
}

function faultOf({ code = "", message }: NodeJS.ErrnoException): Fault {
  if (code === "SQLITE_CORRUPT" || message.includes("UNIQUE constraint")) return "damage";
  // An outage can leave a transaction open, or end one early, and SQLite has no code of its own for what follows.
  if (message.includes("transaction")) return "outage";
  return /^SQLITE_(ERROR|CONSTRAINT|MISMATCH|RANGE|TOOBIG)$/.test(code) ? "bug" : "outage";
}

/** The driver is native code that npm may have left unbuilt, and PostgreSQL's users never need it. */
function loadDriver(): typeof import("./driver") {
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- ormconfig.ts cannot wait for an import()
    return require("./driver") as typeof import("./driver");
  } catch (error) {
    const { message } = error as Error;
    throw new Error(
      message.includes("Could not locate the bindings file")
        ? 'the sqlite3 driver is not built. In your project, run "npm approve-scripts sqlite3 && npm rebuild sqlite3". ' +
            "With npx or npm -g, install with --allow-scripts=sqlite3."
        : `the sqlite3 driver does not load here (${message.replace(/\s+/g, " ").trim()}). ${howToCompile()}`,
      { cause: error },
    );
  }
}

/** "npm rebuild" would only fetch the same binary again. */
function howToCompile(): string {
  const folder = dirname(require.resolve("sqlite3/package.json"));
  return `To compile it, which needs Python, make and a C++ compiler, run "npm run rebuild" in ${folder}`;
}
