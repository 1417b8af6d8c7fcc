import type { EntityMetadata, QueryRunner } from "typeorm";
import { failWith, openWriter, withReader } from "../connect";
import type { Dialect } from "../dialect";
import { dialectFor } from "../location";
import { formatOf, migrate } from "../migrate";
import { inTransaction, queryRows, valuesList } from "../sql";
import { createWhole } from "../sqlite/new-file";
import { replay } from "./replay";
import { batchesOf } from "../selection";

/** A page must fit in memory even if each of its rows holds the largest puzzle. */
const ROWS_PER_PAGE = 200;

/** A method that throws stops the copy, and leaves the target as it was. */
export interface CopyReport {
  checked(sessions: number): void;
  copied(table: string, rows: number, done: boolean): void;
  /** A damaged session is copied as it is, so that it costs nobody the backup of the others. */
  damaged(message: string): void;
}

type Row = Record<string, unknown>;

/**
 * Copies one moment of a database, which may be in use, into an empty one: all of it or nothing.
 * The copy keeps the source's format, so the release that wrote the source can open it.
 */
export async function copyDatabase(from: string, to: string, report: CopyReport): Promise<void> {
  const source = dialectFor(from);
  const target = dialectFor(to);
  const fail = failWith(`Cannot copy ${source.label} to ${target.label}:`);
  if (!source.exists()) fail(new Error("the source does not exist."));
  const copySnapshot = async (reading: QueryRunner): Promise<void> => {
    const format = await formatOf(source, reading.manager).catch(failWith("as for the source,"));
    if (format === 0) throw new Error("the source is empty.");
    // This comes first so that damage is named even where the target refuses the damaged row.
    let checked = 0;
    for await (const keys of batchesOf((work) => work(reading.manager), {})) {
      await replay(reading.manager, format, keys, (message) => report.damaged(message));
      report.checked((checked += keys.length));
    }
    if (target.exists()) await fillTarget(target, reading, format, report);
    else await createWhole(target.label, (partial) => fillTarget(dialectFor(partial), reading, format, report));
  };
  await withReader(source, (reader) => inTransaction(source, reader, "read", copySnapshot)).catch(fail);
}

async function fillTarget(target: Dialect, reading: QueryRunner, format: number, report: CopyReport): Promise<void> {
  const writer = await openWriter(target).catch(failWith("as for the target,"));
  await inTransaction(target, writer, "write", async (writing) => {
    await target.upkeep.lockSchema(writing);
    const formatBefore = await formatOf(target, writing.manager);
    for (const { target: entity } of formatBefore > 0 ? writer.entityMetadatas : []) {
      if (await writing.manager.exists(entity)) throw new Error("the target holds data. Name a new or empty database.");
    }
    await migrate(target, writing, format);
    for (const table of reading.connection.entityMetadatas) await copyTable(table, reading, writing, report);
    await target.upkeep.skipUsedKeys(writing);
    if (formatBefore > format) await migrate(target, writing, formatBefore);
  }).finally(() => writer.destroy());
}

async function copyTable(
  table: EntityMetadata,
  reading: QueryRunner,
  writing: QueryRunner,
  report: CopyReport,
): Promise<void> {
  let copied = 0;
  for await (const rows of pagesOf(table, reading)) {
    const { sql, parameters } = valuesList(writing, rows.map(Object.values));
    const columns = Object.keys(rows[0]).map((name) => writing.connection.driver.escape(name));
    await writing.query(`INSERT INTO ${table.tableName} (${columns.join()}) VALUES ${sql}`, parameters);
    report.copied(table.tableName, (copied += rows.length), false);
  }
  report.copied(table.tableName, copied, true);
}

/** Reads the columns that the table has, which in an older format are fewer than its entity has. */
async function* pagesOf(table: EntityMetadata, runner: QueryRunner): AsyncGenerator<Row[], void> {
  const key = table.primaryColumns.map(({ databaseName }) => databaseName);
  let last: Row | undefined;
  do {
    const after = last && valuesList(runner, [key.map((name) => last![name])]);
    const rows = await queryRows<Row>(
      runner,
      `SELECT * FROM ${table.tableName} ${after ? `WHERE (${key.join()}) > ${after.sql}` : ""}
       ORDER BY ${key.join()} LIMIT ${ROWS_PER_PAGE}`,
      after?.parameters ?? [],
    );
    if (rows.length > 0) yield rows;
    last = rows.at(ROWS_PER_PAGE - 1);
  } while (last);
}
