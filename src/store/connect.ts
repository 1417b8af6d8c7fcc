import { DataSource, type QueryRunner } from "typeorm";
import type { Access, Dialect } from "./dialect";
import { entities } from "./entities";
import { migrations, MIGRATIONS_TABLE, needsMigration } from "./migrate";
import { postgresDialect } from "./postgres";
import { sqliteDialect } from "./sqlite";
import { inTransaction } from "./transaction";

/** `location` is a postgres:// URL or the path of a SQLite file. */
export function dialectFor(location: string): Dialect {
  if (/^postgres(ql)?:\/\//i.test(location)) return postgresDialect(location);
  // Anything else that looks like a URL would become a folder, named with its password.
  if (/^(:memory:$|[a-z][\w+]+:\/|sqlite:|file:)/i.test(location)) {
    throw new Error("The database must be the path of a SQLite file, or a postgres:// URL.");
  }
  return sqliteDialect(location);
}

export function dataSourceFor(dialect: Dialect, access: Access): DataSource {
  return new DataSource({
    ...dialect.connectionOptions(access),
    entities,
    migrations,
    migrationsTableName: MIGRATIONS_TABLE,
  });
}

/** Looks first with a connection that cannot write, so that a database that is refused is left untouched. */
export async function openWriter(dialect: Dialect): Promise<DataSource> {
  if (dialect.exists()) await readSnapshot(dialect, (runner) => needsMigration(dialect, runner));
  const writer = await dataSourceFor(dialect, "write").initialize();
  try {
    await dialect.prepareWriter(writer);
    return writer;
  } catch (error) {
    await writer.destroy();
    throw error;
  }
}

/** Connects, read-only, for as long as the work takes. */
export async function readSnapshot<Result>(
  dialect: Dialect,
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  const reader = await dataSourceFor(dialect, "read").initialize();
  try {
    return await inTransaction(dialect, reader, "read", work);
  } finally {
    await reader.destroy();
  }
}

/** The driver's own words. The error itself is never logged or shown, because it carries a statement's parameters. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}
