import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Json } from "./transports";

/** Set by the PostgreSQL suites' global setup. */
const postgres = process.env.TEST_POSTGRES;

const folders: string[] = [];
const databases: string[] = [];

afterAll(async () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  // A temporary PostgreSQL is removed whole, and each drop would wait for a checkpoint.
  if (!process.env.TEST_DATABASE_URL) return;
  for (const name of databases) await sql(postgres, `DROP DATABASE ${name} WITH (FORCE)`);
});

export function newFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "puzzle-sessions-")));
  return folders.at(-1);
}

export function newSqliteFile() {
  return join(newFolder(), "test.sqlite");
}

/** An empty database of the kind under test. Only PostgreSQL takes an `encoding`. */
export async function newDatabase({ encoding }: { encoding?: string } = {}) {
  if (!postgres) return newSqliteFile();
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await sql(
    postgres,
    `CREATE DATABASE ${name} ${encoding ? `ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0` : ""}`,
  );
  databases.push(name);
  return Object.assign(new URL(postgres), { pathname: name }).href;
}

/** Runs one statement on a connection of its own. Each driver is loaded only by the test files that use it. */
export function sql(database: string, statement: string): Promise<Json[]> {
  return (/^postgres(ql)?:/.test(database) ? onPostgres : onSqlite)(database, statement);
}

async function onPostgres(connectionString: string, statement: string) {
  const { Client, types } = jest.requireActual("pg");
  const client = new Client({ connectionString });
  client.setTypeParser(types.builtins.INT8, Number);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

async function onSqlite(file: string, statement: string) {
  const connection = new (jest.requireActual("sqlite3").Database)(file);
  connection.configure("busyTimeout", 30_000);
  return promisify(connection.all.bind(connection))(statement).finally(promisify(connection.close.bind(connection)));
}

/** Keeps every server from storing events until the function that it gives is called. A server waits three seconds. */
export async function holdWrites(database: string): Promise<() => Promise<unknown>> {
  if (/^postgres(ql)?:/.test(database)) {
    const client = new (jest.requireActual("pg").Client)(database);
    await client.connect();
    await client.query("BEGIN; LOCK TABLE events IN EXCLUSIVE MODE");
    return () => client.end();
  }
  const connection = new (jest.requireActual("sqlite3").Database)(database);
  connection.configure("busyTimeout", 30_000);
  await promisify(connection.exec.bind(connection))("BEGIN IMMEDIATE");
  return promisify(connection.close.bind(connection));
}

/** Every row of every table, to show that nothing changed. */
export async function dump(database: string) {
  const rows = {};
  for (const table of ["players", "sessions", "events", "receipts"]) {
    rows[table] = await sql(database, `SELECT * FROM ${table} ORDER BY 1, 2`);
  }
  return rows as Record<string, Record<string, unknown>[]>;
}
