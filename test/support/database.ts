import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";

/** Set by the PostgreSQL suites' global setup. */
const postgres = process.env.TEST_POSTGRES;

const folders: string[] = [];
const databases: string[] = [];

afterAll(async () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  // A temporary PostgreSQL is removed whole, and each drop would wait for a checkpoint.
  if (!process.env.TEST_DATABASE_URL) return;
  for (const name of databases) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
});

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "puzzle-sessions-")));
  return folders.at(-1);
}

export function newSqliteFile() {
  return join(newFolder(), "test.sqlite");
}

/** An empty database of the kind under test. */
export async function newDatabase() {
  if (!postgres) return newSqliteFile();
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await administer(`CREATE DATABASE ${name}`);
  databases.push(name);
  return Object.assign(new URL(postgres), { pathname: name }).href;
}

/** Making or dropping a database can take longer than the server's own connections wait for a statement. */
async function administer(statement: string) {
  const client = new Client(postgres);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Runs one statement on a connection of its own. */
export async function sql(database: string, statement: string) {
  // TypeORM takes most of a second to load, and most test files have no need of it.
  const { dataSourceFor, dialectFor } = jest.requireActual("../../src/store/connect");
  const source = await dataSourceFor(dialectFor(database), "write").initialize();
  try {
    return await source.query(statement);
  } finally {
    await source.destroy();
  }
}

/** Every row of every table, to show that nothing changed. */
export async function dump(database: string) {
  const rows = {};
  for (const table of ["players", "sessions", "events", "receipts"]) {
    rows[table] = await sql(database, `SELECT * FROM ${table} ORDER BY 1, 2`);
  }
  return rows as Record<string, Record<string, unknown>[]>;
}
