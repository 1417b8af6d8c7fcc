// Each statement is a trip to the thread pool and back, and a busy server would stand idle during the four of a
// transaction. A trigger lets one statement change three tables, and SQLite commits a statement whole or not at all.
// That gains a little over a tenth on moves over HTTP.
import type { DataSource, QueryRunner } from "typeorm";
import type { AppendRows, UpdatedSession } from "../dialect";
import { queryRows } from "../sql";

/** The view and its trigger belong to the connection, so they are no part of the stored format. */
export async function createAppendTrigger(writer: DataSource): Promise<void> {
  await writer.query("CREATE TEMP VIEW appends (key, title, rows) AS SELECT NULL, NULL, NULL");
  await writer.query(
    `CREATE TEMP TRIGGER store_append INSTEAD OF INSERT ON appends BEGIN
       UPDATE sessions SET version = NEW.rows ->> 'version', updated_at = NEW.rows ->> 'updatedAt' WHERE key = NEW.key;
       INSERT INTO events (session_key, version, created_at, type, payload)
         SELECT NEW.key, value ->> 'version', value ->> 'createdAt', value ->> 'type', value ->> 'payload'
         FROM jsonb_each(NEW.rows, '$.events');
       INSERT INTO receipts (scope, key, fingerprint, session_id, version)
         SELECT value ->> 'scope', value ->> 'key', value ->> 'fingerprint', value ->> 'sessionId', value ->> 'version'
         FROM jsonb_each(NEW.rows, '$.receipts');
     END`,
  );
}

/** The appends go as one JSON text, because the driver is slow to bind each value by itself. */
export function storeAppends(runner: QueryRunner, appends: readonly AppendRows[]): Promise<UpdatedSession[]> {
  return queryRows(
    runner,
    `INSERT INTO appends SELECT sessions.key, title, value FROM jsonb_each(?) CROSS JOIN sessions
     WHERE sessions.key = value ->> 'key' AND version = value ->> 'decidedOn'
     RETURNING key, title`,
    [JSON.stringify(appends)],
  );
}
