import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource } from "typeorm";
import type { Dialect } from "./dialect";
import { driver, READ_ONLY } from "./sqlite-driver";

/** How long to wait for another server's commit. Short enough to stop within five seconds. */
const BUSY_TIMEOUT_MS = 3_000;

const nothingToDo = (): Promise<void> => Promise.resolve();

export function sqliteDialect(file: string): Dialect {
  const path = resolve(file);
  return {
    label: path,
    exists: () => existsSync(path),
    connectionOptions: (access) => ({
      type: "sqlite",
      driver,
      database: path,
      busyTimeout: BUSY_TIMEOUT_MS,
      flags: access === "read" ? READ_ONLY : undefined,
    }),
    async prepareWriter(writer) {
      await enterWalMode(writer);
      await writer.query("PRAGMA synchronous = FULL");
    },

    sql: {
      beginWrite: "BEGIN IMMEDIATE",
      beginSnapshot: "BEGIN",
      listTables: "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'",
    },
    // A write transaction locks the whole file, and AUTOINCREMENT notices the keys that it is given.
    lockSchema: nothingToDo,
    lockSessions: nothingToDo,
    skipUsedKeys: nothingToDo,
    // Either SQLite rolled back by itself, or the next BEGIN fails and that transaction rolls back.
    abandon: nothingToDo,

    openChannel: () => ({ announce: () => {}, close: nothingToDo }),
  };
}

/** When two servers start on a new file, SQLite tells one that it is busy without waiting. */
async function enterWalMode(writer: DataSource): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return await writer.query("PRAGMA journal_mode = WAL");
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
