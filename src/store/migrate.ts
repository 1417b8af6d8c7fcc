import { MigrationExecutor, type QueryRunner } from "typeorm";
import type { Dialect } from "./dialect";
import { Format1 } from "./migrations/format-1";
import { Format2 } from "./migrations/format-2";

/** Also the mark by which a database is known to be ours. */
export const MIGRATIONS_TABLE = "puzzle_sessions_migrations";

export const migrations = [Format1, Format2];

/** Whether migrations are pending. It only reads, and refuses a database that this release must not write to. */
export async function needsMigration(dialect: Dialect, runner: QueryRunner): Promise<boolean> {
  const tables = await runner.manager.query<{ name: string }[]>(dialect.sql.listTables);
  if (tables.length === 0) return true;
  if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) {
    throw new Error("it holds another program's tables. Name a new or empty database.");
  }

  const known: string[] = migrations.map((Migration) => new Migration().name);
  const applied = await runner.manager.query<{ name: string }[]>(`SELECT name FROM ${MIGRATIONS_TABLE}`);
  if (applied.some(({ name }) => !known.includes(name))) {
    throw new Error("it has a newer format than this release can read. Upgrade puzzle-sessions.");
  }
  return applied.length < known.length;
}

/** Runs within the caller's write transaction, so servers that start together migrate once. */
export async function migrate(dialect: Dialect, runner: QueryRunner): Promise<void> {
  await dialect.lockSchema(runner);
  if (!(await needsMigration(dialect, runner))) return;
  const executor = new MigrationExecutor(runner.connection, runner);
  executor.transaction = "none";
  await executor.executePendingMigrations();
}
