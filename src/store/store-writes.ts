import type { QueryRunner } from "typeorm";
import { Refusal } from "../refusal";
import type { Append, Creation, SessionRecord } from "../sessions/session-store";
import { beginSessions } from "./creations";
import type { Dialect } from "./dialect";
import { EventRow, ReceiptRow, type SessionRow } from "./entities";
import { insertRows, queryRows, valuesList } from "./sql";

export type Write = Creation | Append;

/** A write that lost a race is in neither map. */
export interface Outcomes {
  readonly stored: Map<Write, SessionRecord>;
  readonly refused: Map<Write, Refusal>;
}

/** Stores many sessions' writes, with a few statements however many there are. No two of them are for one session. */
export async function storeWrites(
  dialect: Dialect,
  runner: QueryRunner,
  writes: readonly Write[],
  maxSessions?: number,
): Promise<Outcomes> {
  const creations = writes.filter((write): write is Creation => !isAppend(write));
  const begun = await beginSessions(dialect, runner, creations, maxSessions);

  const outcomes: Outcomes = { stored: new Map(), refused: new Map() };
  const appends = new Map<Write, Append>();
  for (const write of writes) {
    const append = isAppend(write) ? write : begun.get(write);
    if (append instanceof Refusal) outcomes.refused.set(write, append);
    else if (append) appends.set(write, append);
  }
  if (appends.size === 0) return outcomes;

  const titles = await advanceSessions(dialect, runner, [...appends.values()]);
  const events: EventRow[] = [];
  const receipts: ReceiptRow[] = [];
  for (const [write, append] of appends) {
    const { record, updatedAt, claim } = append;
    const title = titles.get(record.key);
    if (title === undefined) continue;
    const version = record.version + append.events.length;
    events.push(...eventRowsOf(append));
    if (claim) receipts.push({ ...claim, sessionId: record.id, version });
    outcomes.stored.set(write, { ...record, title, version, updatedAt });
  }
  await insertRows(runner, EventRow, events);
  await insertRows(runner, ReceiptRow, receipts);
  return outcomes;
}

function isAppend(write: Write): write is Append {
  return "updatedAt" in write;
}

/**
 * Moves on each session that is still at the version that its append was decided on.
 * Gives their titles by their keys, because another server may have changed a title.
 */
async function advanceSessions(
  dialect: Dialect,
  runner: QueryRunner,
  appends: readonly Append[],
): Promise<Map<number, string | null>> {
  const keys = appends.map(({ record }) => record.key);
  if (keys.length > 1) await dialect.lockSessions(runner, keys);
  const { sql, parameters } = valuesList(
    runner,
    appends.map(({ record, events, updatedAt }) => [record.key, record.version, events.length, updatedAt]),
  );
  const advanced = await queryRows<Pick<SessionRow, "key" | "title">>(
    runner,
    `WITH appends (session_key, decided_on, added, changed_at) AS (VALUES ${sql})
     UPDATE sessions SET version = version + CAST(added AS integer), updated_at = CAST(changed_at AS bigint)
     FROM appends WHERE key = CAST(session_key AS integer) AND version = CAST(decided_on AS integer)
     RETURNING key, title`,
    parameters,
  );
  return new Map(advanced.map(({ key, title }) => [key, title]));
}

function eventRowsOf({ record, events }: Append): EventRow[] {
  return events.map(({ createdAt, type, payload }, index) => ({
    sessionKey: record.key,
    version: record.version + index + 1,
    createdAt,
    type,
    payload: JSON.stringify(payload),
  }));
}
