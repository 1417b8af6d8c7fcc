/** A session that something else has locked is skipped, so that it holds up no other in the commit. */
export const APPEND = `WITH appends AS (
    SELECT sessions.key, appends.* FROM sessions JOIN jsonb_to_recordset($1) AS appends (
      id text, "oldVersion" integer, "oldChecksum" integer, version integer, checksum integer, "updatedAt" bigint,
      events jsonb, claim jsonb
    ) USING (id)
    WHERE sessions.version = "oldVersion" AND sessions.checksum = "oldChecksum"
      AND NOT EXISTS (SELECT FROM receipts WHERE scope = claim ->> 'scope' AND receipts.key = claim ->> 'key')
    FOR UPDATE OF sessions SKIP LOCKED
  ), new_events AS (
    INSERT INTO events (session_key, version, created_at, type, payload) SELECT key, event.*
    FROM appends, jsonb_to_recordset(events) AS event (version integer, "createdAt" bigint, type text, payload text)
  ), new_receipts AS (
    INSERT INTO receipts (scope, key, fingerprint, session_id, version)
    SELECT claim ->> 'scope', claim ->> 'key', claim ->> 'fingerprint', id, version FROM appends WHERE claim IS NOT NULL
  )
  UPDATE sessions SET version = appends.version, checksum = appends.checksum, updated_at = "updatedAt"
  FROM appends WHERE sessions.key = appends.key
  RETURNING sessions.id, title`;
