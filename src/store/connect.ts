import { DataSource } from "typeorm";
import type { Access, Dialect } from "./dialect";
import { entities } from "./entities";
import { formatOf, LATEST_FORMAT, migrate, migrations, MIGRATIONS_TABLE } from "./migrate";
import { inTransaction } from "./sql";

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
  const writer = dataSourceFor(dialect, "write");
  if (dialect.exists()) await withReader(dialect, ({ manager }) => formatOf(dialect, manager));
  await writer.initialize();
  try {
    await dialect.prepareWriter(writer);
    return writer;
  } catch (error) {
    await writer.destroy();
    throw error;
  }
}

/** Connects, for writing, for as long as the work takes. */
export async function withWriter<Result>(
  dialect: Dialect,
  work: (writer: DataSource) => Promise<Result>,
): Promise<Result> {
  const writer = await openWriter(dialect);
  return work(writer).finally(() => writer.destroy());
}

/** Connects, read-only, for as long as the work takes. */
export async function withReader<Result>(
  dialect: Dialect,
  work: (reader: DataSource) => Promise<Result>,
): Promise<Result> {
  const reader = await dataSourceFor(dialect, "read").initialize();
  return work(reader).finally(() => reader.destroy());
}

/** Gives an empty database its tables, and an older one the latest format. */
export async function upgrade(dialect: Dialect, writer: DataSource): Promise<void> {
  if ((await inTransaction(dialect, writer, "read", ({ manager }) => formatOf(dialect, manager))) === LATEST_FORMAT)
    return;
  // This is the time for it, as no server is running. It needs room on the disk, so where it fails, prune does it later.
  await dialect.upkeep.prepareToShrink(writer).catch(() => {});
  await inTransaction(dialect, writer, "write", (runner) => migrate(dialect, runner));
}

/** Gives the driver's own words. The error itself is never logged or shown, because it carries a statement's parameters. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

/** Makes a handler that says what failed, and why. It drops the driver's error, which may hold a URL and its password. */
export function failWith(what: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`${what} ${causeOf(error)}`);
  };
}
