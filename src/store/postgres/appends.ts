/** The sessions are locked in the order of their keys, so that two transactions cannot wait for each other. */
export const APPEND = `WITH appends AS (
    SELECT appends.* FROM sessions JOIN jsonb_to_recordset($1) AS appends (
      key integer, id text, "decidedOn" integer, version integer, "updatedAt" bigint, events jsonb, claims jsonb
    ) USING (key)
    WHERE sessions.version = "decidedOn" ORDER BY key FOR UPDATE OF sessions
  ), new_events AS (
    INSERT INTO events (session_key, version, created_at, type, payload) SELECT key, event.*
    FROM appends, jsonb_to_recordset(events) AS event (version integer, "createdAt" bigint, type text, payload text)
  ), new_receipts AS (
    INSERT INTO receipts (scope, key, fingerprint, session_id, version) SELECT claim.*, id, version
    FROM appends, jsonb_to_recordset(claims) AS claim (scope text, key text, fingerprint text)
  )
  UPDATE sessions SET version = appends.version, updated_at = "updatedAt" FROM appends WHERE sessions.key = appends.key
  RETURNING sessions.key, title`;
