import type { QueryRunner } from "typeorm";
import type { AppendRows, UpdatedSession } from "../dialect";
import { EventRow, ReceiptRow } from "../entities";
import { insertRows, queryRows, valuesList } from "../sql";

export function lockSessions(runner: QueryRunner, keys: readonly number[]): Promise<void> {
  return runner.query("SELECT FROM sessions WHERE key = ANY($1) ORDER BY key FOR UPDATE", [keys]) as Promise<void>;
}

/** Takes a few statements, however many appends there are. */
export async function storeAppends(runner: QueryRunner, appends: readonly AppendRows[]): Promise<UpdatedSession[]> {
  const keys = appends.map(({ key }) => key);
  if (keys.length > 1) await lockSessions(runner, keys);

  const { sql, parameters } = valuesList(
    runner,
    appends.map(({ key, decidedOn, version, updatedAt }) => [key, decidedOn, version, updatedAt]),
  );
  const updated = await queryRows<UpdatedSession>(
    runner,
    `WITH appends (session_key, decided_on, reached, changed_at) AS (VALUES ${sql})
     UPDATE sessions SET version = CAST(reached AS integer), updated_at = CAST(changed_at AS bigint)
     FROM appends WHERE key = CAST(session_key AS integer) AND version = CAST(decided_on AS integer)
     RETURNING key, title`,
    parameters,
  );

  const updatedKeys = new Set(updated.map(({ key }) => key));
  const stored = appends.filter(({ key }) => updatedKeys.has(key));
  const events = stored.flatMap((append) => append.events);
  const receipts = stored.flatMap((append) => append.receipts);
  await insertRows(runner, EventRow, events);
  await insertRows(runner, ReceiptRow, receipts);
  return updated;
}
