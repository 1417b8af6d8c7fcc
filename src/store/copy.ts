import type { EntityMetadata, ObjectLiteral, QueryRunner } from "typeorm";
import { causeOf, dialectFor, openWriter, readSnapshot } from "./connect";
import type { Dialect } from "./dialect";
import { migrate, needsMigration } from "./migrate";
import { insertRows } from "./sql";
import { inTransaction } from "./transaction";

/** Few enough that a page of the largest puzzles fits in memory. */
const ROWS_PER_PAGE = 200;

export interface CopyProgress {
  readonly table: string;
  readonly copied: number;
  readonly done: boolean;
}

type Report = (progress: CopyProgress) => void;

/** Copies one moment of a database, which may be in use, into an empty one: all of it or nothing. */
export async function copyDatabase(from: string, to: string, report: Report): Promise<void> {
  const source = dialectFor(from);
  const target = dialectFor(to);
  try {
    if (!source.exists()) throw new Error("the source does not exist.");
    await readSnapshot(source, async (reading) => {
      if (await needsMigration(source, reading).catch(blame("source"))) {
        throw new Error("the source is empty or of an older format. Start the server on it once.");
      }
      await fill(target, reading, report);
    });
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- the driver's error may hold the URL, password and all
    throw new Error(`Cannot copy ${source.label} to ${target.label}: ${causeOf(error)}`);
  }
}

async function fill(target: Dialect, reading: QueryRunner, report: Report): Promise<void> {
  const writer = await openWriter(target).catch(blame("target"));
  try {
    await inTransaction(target, writer, "write", async (writing) => {
      await migrate(target, writing);
      for (const { target: entity } of writer.entityMetadatas) {
        if (await writing.manager.exists(entity))
          throw new Error("the target holds data. Name a new or empty database.");
      }
      for (const table of reading.connection.entityMetadatas) await copyTable(table, reading, writing, report);
      await target.skipUsedKeys(writing);
    });
  } finally {
    await writer.destroy();
  }
}

async function copyTable(
  table: EntityMetadata,
  reading: QueryRunner,
  writing: QueryRunner,
  report: Report,
): Promise<void> {
  let copied = 0;
  let last: ObjectLiteral | undefined;
  do {
    const rows = await readPage(table, reading, last);
    await insertRows(writing, table.target, rows);
    copied += rows.length;
    last = rows.at(ROWS_PER_PAGE - 1);
    report({ table: table.tableName, copied, done: !last });
  } while (last);
}

function readPage(table: EntityMetadata, { manager }: QueryRunner, after?: ObjectLiteral): Promise<ObjectLiteral[]> {
  const key = table.primaryColumns.map(({ propertyName }) => propertyName);
  const query = manager.createQueryBuilder(table.target, "item").limit(ROWS_PER_PAGE);
  query.select(table.columns.map(({ propertyName }) => `item.${propertyName}`));
  for (const name of key) query.addOrderBy(`item.${name}`);
  if (after)
    query.where(`(${key.map((name) => `item.${name}`).join()}) > (${key.map((name) => `:${name}`).join()})`, after);
  return query.getMany();
}

function blame(side: "source" | "target"): (error: unknown) => never {
  return (error) => {
    throw new Error(`as for the ${side}, ${causeOf(error)}`);
  };
}
