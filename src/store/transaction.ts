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
    await runner.query(access === "write" ? dialect.sql.beginWrite : dialect.sql.beginSnapshot);
    const result = await work(runner);
    await runner.query("COMMIT");
    return result;
  } catch (error) {
    await runner.query("ROLLBACK").catch(() => dialect.abandon(runner));
    throw error;
  } finally {
    await runner.release();
  }
}
