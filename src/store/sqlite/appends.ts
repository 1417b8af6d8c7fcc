// Each statement is a trip to the thread pool and back, and a busy server would stand idle during the four of a
// transaction. A trigger lets one statement change three tables, and SQLite commits a statement whole or not at all.
// That gains a tenth to a third on moves over HTTP.
import type { DataSource } from "typeorm";

/** The view and its trigger belong to the connection, so they are no part of the stored format. */
export async function createAppendTrigger(writer: DataSource): Promise<void> {
  await writer.query("CREATE TEMP VIEW appends (key, id, title, rows) AS SELECT NULL, NULL, NULL, NULL");
  await writer.query(`CREATE TEMP TRIGGER store_append INSTEAD OF INSERT ON appends BEGIN
     UPDATE sessions
       SET version = NEW.rows ->> 'version', checksum = NEW.rows ->> 'checksum', updated_at = NEW.rows ->> 'updatedAt'
       WHERE key = NEW.key;
     INSERT INTO events (session_key, version, created_at, type, payload)
       SELECT NEW.key, value ->> 'version', value ->> 'createdAt', value ->> 'type', value ->> 'payload'
       FROM jsonb_each(NEW.rows, '$.events');
     INSERT INTO receipts (scope, key, fingerprint, session_id, version)
       SELECT NEW.rows ->> '$.claim.scope', NEW.rows ->> '$.claim.key', NEW.rows ->> '$.claim.fingerprint',
         NEW.id, NEW.rows ->> 'version'
       WHERE NEW.rows ->> '$.claim.key' IS NOT NULL;
   END`);
}

export const APPEND = `INSERT INTO appends SELECT sessions.key, sessions.id, title, value
  FROM jsonb_each(?) CROSS JOIN sessions
  WHERE sessions.id = value ->> 'id' AND version = value ->> 'oldVersion' AND checksum = value ->> 'oldChecksum'
    AND NOT EXISTS (SELECT 1 FROM receipts WHERE scope = value ->> '$.claim.scope' AND key = value ->> '$.claim.key')
  RETURNING id, title`;
