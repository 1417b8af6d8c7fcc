import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource, EntityManager } from "typeorm";
import type { Dialect } from "../dialect";
import { pragma } from "./pragma";
import { inShortTransaction } from "../transaction";

const AUTO_VACUUM_INCREMENTAL = 2;
const PAGES_PER_STEP = 1_000;
const ROWS_PER_STEP = 2_000;
/** A checkpoint that waits for readers keeps writers waiting too, so it waits briefly and tries again. */
const CHECKPOINT = { waitMs: 200, tries: 10 };

/** Pages that were filled in order have less than this share unused. */
const MOST_UNUSED_SHARE = 0.2;

/** A table or index, with the order of its entries. `movable` leaves out rows that have pages to themselves. */
interface BTree {
  readonly name: string;
  readonly table: string;
  readonly order: string;
  readonly movable?: string;
}

const B_TREES: readonly BTree[] = [
  { name: "events", table: "events", order: "session_key, version", movable: "octet_length(payload) < 8000" },
  { name: "sessions", table: "sessions", order: "key" },
  { name: "sessions_by_id", table: "sessions", order: "id" },
  { name: "receipts", table: "receipts", order: "scope, key" },
];

export async function usedBytes(manager: EntityManager): Promise<number> {
  const [{ bytes }] = await manager.query<{ bytes: number }[]>(
    `SELECT (page_count - freelist_count) * page_size AS bytes
     FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
  );
  return bytes;
}

/** This takes effect at once on a new file, and on any other at its next VACUUM. */
export async function allowShrinking(writer: DataSource): Promise<void> {
  if (!(await canShrink(writer))) await writer.query(`PRAGMA auto_vacuum = ${AUTO_VACUUM_INCREMENTAL}`);
}

/** A file of format 1 can shrink only by being written anew, which holds the write lock throughout. */
export async function prepareToShrink(writer: DataSource): Promise<void> {
  if (await canShrink(writer)) return;
  await writer.query("VACUUM").finally(() => truncateWal(writer));
}

export async function giveSpaceBack(
  dialect: Dialect,
  writer: DataSource,
  onStep: (step: string) => void,
): Promise<void> {
  await prepareToShrink(writer);
  for (const tree of B_TREES) {
    if (await isSparse(writer, tree)) await repack(dialect, writer, tree, () => onStep(`packing ${tree.table}`));
  }
  for (let pages = await pragma(writer, "freelist_count"); pages > 0; pages -= PAGES_PER_STEP) {
    await inShortTransaction(dialect, writer, (runner) => runner.query(`PRAGMA incremental_vacuum(${PAGES_PER_STEP})`));
    onStep(`${pages} pages left`);
  }
  await truncateWal(writer);
}

async function canShrink(writer: DataSource): Promise<boolean> {
  return (await pragma(writer, "auto_vacuum")) === AUTO_VACUUM_INCREMENTAL;
}

async function isSparse(writer: DataSource, { name }: BTree): Promise<boolean> {
  const [{ unused, pgsize }] = await writer.query<{ unused: number; pgsize: number }[]>(
    "SELECT unused, pgsize FROM dbstat WHERE name = ? AND aggregate = TRUE",
    [name],
  );
  return unused > MOST_UNUSED_SHARE * pgsize;
}

/**
 * Deleting rows can leave their pages two thirds empty, and only a page that is wholly empty can be given back.
 * Taking the remaining rows out and putting them back in order, a batch at a time, fills the pages again.
 */
async function repack(dialect: Dialect, writer: DataSource, tree: BTree, onStep: () => void): Promise<void> {
  const { table, order, movable = "true" } = tree;

  /** Gives the key of the batch's last row, unless the table ends within it. */
  async function repackBatch(manager: EntityManager, after: unknown[]): Promise<unknown[] | undefined> {
    const rest = after.length > 0 ? `(${order}) > (${after.map(() => "?").join()})` : "true";
    await manager.query(
      `INSERT INTO batch SELECT * FROM ${table} WHERE ${rest} AND ${movable} ORDER BY ${order} LIMIT ${ROWS_PER_STEP}`,
      after,
    );
    await manager.query(`DELETE FROM ${table} WHERE (${order}) IN (SELECT ${order} FROM batch)`);
    await manager.query(`INSERT INTO ${table} SELECT * FROM batch ORDER BY rowid`);
    const [last] = await manager.query<Record<string, unknown>[]>(
      `SELECT ${order} FROM batch WHERE rowid = ${ROWS_PER_STEP}`,
    );
    await manager.query("DELETE FROM batch");
    return last && Object.values(last);
  }

  await writer.query(`CREATE TEMP TABLE batch AS SELECT * FROM ${table} WHERE false`);
  for (let lastKey: unknown[] | undefined = []; lastKey;) {
    const after: unknown[] = lastKey;
    lastKey = await inShortTransaction(dialect, writer, ({ manager }) => repackBatch(manager, after));
    onStep();
  }
  await writer.query("DROP TABLE batch");
}

/** The file shrinks only at a checkpoint. A long read, such as a copy, puts that off until a later one. */
async function truncateWal(writer: DataSource): Promise<void> {
  const usualWait = await pragma(writer, "busy_timeout");
  await pragma(writer, `busy_timeout = ${CHECKPOINT.waitMs}`);
  for (let tries = 0; tries < CHECKPOINT.tries && (await pragma(writer, "wal_checkpoint(TRUNCATE)")); tries++) {
    await sleep(CHECKPOINT.waitMs);
  }
  await pragma(writer, `busy_timeout = ${usualWait}`);
}
