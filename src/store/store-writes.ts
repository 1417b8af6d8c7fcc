import type { QueryRunner } from "typeorm";
import { Refusal } from "../refusal";
import type { Append, Creation, SessionRecord } from "../sessions/session-store";
import { insertSessions } from "./creations";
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
  const outcomes: Outcomes = { stored: new Map(), refused: new Map() };
  const creations = writes.filter((write): write is Creation => !isAppend(write));
  for (const [creation, outcome] of await insertSessions(dialect, runner, creations, maxSessions)) {
    if (outcome instanceof Refusal) outcomes.refused.set(creation, outcome);
    else outcomes.stored.set(creation, outcome);
  }
  for (const [append, record] of await advanceSessions(dialect, runner, writes.filter(isAppend))) {
    outcomes.stored.set(append, record);
  }

  const events: EventRow[] = [];
  const receipts: ReceiptRow[] = [];
  for (const [write, { key, id, version }] of outcomes.stored) {
    let at = version - write.events.length;
    for (const { createdAt, type, payload } of write.events) {
      events.push({ sessionKey: key, version: ++at, createdAt, type, payload: JSON.stringify(payload) });
    }
    if (write.claim) receipts.push({ ...write.claim, sessionId: id, version });
  }
  await insertRows(runner, EventRow, events);
  await insertRows(runner, ReceiptRow, receipts);
  return outcomes;
}

function isAppend(write: Write): write is Append {
  return "updatedAt" in write;
}

/** Moves on each session that is still at the version that its append was decided on. */
async function advanceSessions(
  dialect: Dialect,
  runner: QueryRunner,
  appends: readonly Append[],
): Promise<[Append, SessionRecord][]> {
  if (appends.length === 0) return [];
  const byKey = new Map(appends.map((append) => [append.record.key, append]));
  if (byKey.size > 1) await dialect.lockSessions(runner, [...byKey.keys()]);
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
  // The title is read back, because another server may have changed it.
  return advanced.map(({ key, title }) => {
    const append = byKey.get(key)!;
    const { record, events, updatedAt } = append;
    return [append, { ...record, title, version: record.version + events.length, updatedAt }];
  });
}
