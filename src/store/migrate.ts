import { type EntityManager, MigrationExecutor, type MigrationInterface, type QueryRunner } from "typeorm";
import type { Dialect } from "./dialect";
import { Format1 } from "./migrations/format-1";
import { Format2 } from "./migrations/format-2";
import { Format3 } from "./migrations/format-3";
import { Format4 } from "./migrations/format-4";

/** This table is also the mark by which a database is known to be ours. */
export const MIGRATIONS_TABLE = "puzzle_sessions_migrations";

/** A database's format is the number of these that it has had. */
export const migrations: (new () => MigrationInterface)[] = [Format1, Format2, Format3, Format4];
export const LATEST_FORMAT = migrations.length;

/** It is 0 for an empty database. This only reads, and refuses a database that this release must not write to. */
export async function formatOf(dialect: Dialect, manager: EntityManager): Promise<number> {
  const tables = await manager.query<{ name: string }[]>(dialect.upkeep.listTables);
  if (tables.length === 0) return 0;
  if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) {
    throw new Error("it holds another program's tables. Name a new or empty database.");
  }

  const known = migrations.map((Migration) => new Migration().name);
  const applied = await manager.query<{ name: string }[]>(`SELECT name FROM ${MIGRATIONS_TABLE}`);
  if (applied.some(({ name }) => !known.includes(name))) {
    throw new Error("it has a newer format than this release can read. Upgrade puzzle-sessions.");
  }
  return applied.length;
}

/**
 * Runs within the caller's write transaction, so servers that start together migrate once, and a kill changes nothing.
 * Going back to an earlier format is only for a database that holds no data.
 */
export async function migrate(dialect: Dialect, runner: QueryRunner, to = LATEST_FORMAT): Promise<void> {
  await dialect.upkeep.lockSchema(runner);
  const from = await formatOf(dialect, runner.manager);
  const executor = new MigrationExecutor(runner.connection, runner);
  executor.transaction = "none";
  if (from < to) await executor.executePendingMigrations();
  for (let format = from < to ? LATEST_FORMAT : from; format > to; format--) await executor.undoLastMigration();
}
