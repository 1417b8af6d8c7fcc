import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource, EntityManager } from "typeorm";
import type { Dialect } from "../dialect";
import { inShortTransaction } from "../sql";

const AUTO_VACUUM_INCREMENTAL = 2;
/** Each step needs room on the disk for the pages that it changes. */
const STEP = { pages: 200, rows: 2_000, bytes: 1_000_000 };
/** A checkpoint that waits for readers keeps writers waiting too, so it gives up at once and tries again. */
const CHECKPOINT = { restMs: 20, tries: 100 };

/** Pages that were filled in order have less than this share unused. */
const MOST_UNUSED_SHARE = 0.2;

/** A table or index, with the order of its entries, and SQL for the most bytes of pages that moving a row changes. */
interface BTree {
  readonly name: string;
  readonly table: string;
  readonly order: string;
  readonly bytes: string;
}

// A row's entry in an index of another order is likely to have a page to itself.
const B_TREES: readonly BTree[] = [
  { name: "events", table: "events", order: "session_key, version", bytes: "3 * (30 + octet_length(payload))" },
  { name: "sessions", table: "sessions", order: "key", bytes: "8000" },
  { name: "sessions_by_id", table: "sessions", order: "id", bytes: "12000" },
  { name: "receipts", table: "receipts", order: "scope, key", bytes: "iif(scope = session_id, 1000, 5000)" },
];

/** Gives the first number that a pragma answers with. */
export async function pragma(source: Pick<EntityManager, "query">, statement: string): Promise<number> {
  const [row] = await source.query<Record<string, number>[]>(`PRAGMA ${statement}`);
  return Object.values(row)[0];
}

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
  // The new file is made in the temporary folder, as it may not fit in memory.
  await writer.query("PRAGMA temp_store = FILE");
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
  for (let pages = await pragma(writer, "freelist_count"); pages > 0; pages -= STEP.pages) {
    await inShortTransaction(dialect, writer, (runner) => runner.query(`PRAGMA incremental_vacuum(${STEP.pages})`));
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
  const { table, order, bytes } = tree;

  /** Gives the key of the batch's last row, unless no row was left. */
  async function repackBatch(manager: EntityManager, after: unknown[]): Promise<unknown[] | undefined> {
    const isLater = after.length > 0 ? `(${order}) > (${after.map(() => "?").join()})` : "true";
    const rest = `FROM ${table} WHERE ${isLater} ORDER BY ${order}`;
    const [{ count }] = await manager.query<{ count: number }[]>(
      `SELECT count(*) AS count
       FROM (SELECT sum(${bytes}) OVER (ORDER BY ${order}) - ${bytes} AS earlier ${rest} LIMIT ${STEP.rows})
       WHERE earlier < ${STEP.bytes}`,
      after,
    );
    await manager.query(`INSERT INTO batch SELECT * ${rest} LIMIT ${count}`, after);
    await manager.query(`DELETE FROM ${table} WHERE (${order}) IN (SELECT ${order} FROM batch)`);
    await manager.query(`INSERT INTO ${table} SELECT * FROM batch ORDER BY rowid`);
    const [last] = await manager.query<Record<string, unknown>[]>(`SELECT ${order} FROM batch WHERE rowid = ${count}`);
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
  for (let tries = 0; tries < CHECKPOINT.tries && (await pragma(writer, "wal_checkpoint(TRUNCATE)")); tries++) {
    await sleep(CHECKPOINT.restMs);
  }
}
