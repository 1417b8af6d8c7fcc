import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource, QueryRunner } from "typeorm";
import type { Access, Dialect } from "./dialect";

/**
 * TypeORM's own transactions are not used. On SQLite they begin without the write lock, and after SQLite
 * rolls back by itself (a full disk) they lose count and acknowledge writes that are never committed.
 */
export async function inTransaction<Result>(
  dialect: Dialect,
  source: DataSource,
  access: Access,
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  const runner = source.createQueryRunner();
  try {
    await runner.query(dialect.begin[access]);
    const result = await work(runner);
    await runner.query("COMMIT");
    return result;
  } catch (error) {
    // It fails if SQLite has rolled back by itself, or if the connection is dead.
    await runner.query("ROLLBACK").catch(() => {});
    throw error;
  } finally {
    await runner.release();
  }
}

/**
 * Writes, and then rests for as long as it held the lock. SQLite has no queue for its write lock, so this is
 * what leaves the servers half of its time while an operator's command runs.
 */
export async function inShortTransaction<Result>(
  dialect: Dialect,
  writer: DataSource,
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  let began = 0;
  const result = await inTransaction(dialect, writer, "write", (runner) => {
    began = performance.now();
    return work(runner);
  });
  await sleep(performance.now() - began);
  return result;
}

/** Gives the rows of a VALUES list, as placeholders in the driver's own style, and their parameters. */
export function valuesList(
  { connection: { driver } }: Pick<QueryRunner, "connection">,
  rows: readonly (readonly unknown[])[],
): { sql: string; parameters: unknown[] } {
  let count = 0;
  const sql = rows.map((row) => `(${row.map(() => driver.createParameter("", count++)).join()})`).join();
  return { sql, parameters: rows.flat() };
}

export async function queryRows<Row>(runner: QueryRunner, sql: string, parameters: unknown[]): Promise<Row[]> {
  // On SQLite, TypeORM drops the rows of a statement whose very first word is INSERT or UPDATE.
  const { records } = await runner.query(` ${sql}`, parameters, true);
  return records as Row[];
}
