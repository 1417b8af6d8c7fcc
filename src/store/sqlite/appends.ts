// Each statement is a trip to the thread pool and back, and a busy server would stand idle during the four of a
// transaction. A trigger lets one statement change three tables, and SQLite commits a statement whole or not at all.
// That gains a tenth to a third on moves over HTTP.
import type { DataSource } from "typeorm";

/** The view and its trigger belong to the connection, so they are no part of the stored format. */
export async function createAppendTrigger(writer: DataSource): Promise<void> {
  await writer.query("CREATE TEMP VIEW appends (key, title, rows) AS SELECT NULL, NULL, NULL");
  await writer.query(`CREATE TEMP TRIGGER store_append INSTEAD OF INSERT ON appends BEGIN
     UPDATE sessions SET version = NEW.rows ->> 'version', updated_at = NEW.rows ->> 'updatedAt' WHERE key = NEW.key;
     INSERT INTO events (session_key, version, created_at, type, payload)
       SELECT NEW.key, value ->> 'version', value ->> 'createdAt', value ->> 'type', value ->> 'payload'
       FROM jsonb_each(NEW.rows, '$.events');
     INSERT INTO receipts (scope, key, fingerprint, session_id, version)
       SELECT value ->> 'scope', value ->> 'key', value ->> 'fingerprint', NEW.rows ->> 'id', NEW.rows ->> 'version'
       FROM jsonb_each(NEW.rows, '$.claims');
   END`);
}

export const APPEND = `INSERT INTO appends SELECT sessions.key, title, value FROM jsonb_each(?) CROSS JOIN sessions
  WHERE sessions.key = value ->> 'key' AND version = value ->> 'decidedOn'
  RETURNING key, title`;
