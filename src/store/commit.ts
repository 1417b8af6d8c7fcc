import { In, type QueryRunner } from "typeorm";
import type { Refusal } from "../refusal";
import type { Append, Claim, Creation, Receipt, SessionRecord } from "../sessions/session-store";
import type { Dialect } from "./dialect";
import { EventRow, ReceiptRow, SessionRow, titleColumns } from "./entities";
import { admissionFor } from "./owner-admission";
import { insertRows, queryRows, valuesList } from "./sql";

export type Write = Creation | Append;

type Stored = Map<Write, SessionRecord>;

/** A write that lost a race is in neither map. */
export interface Committed {
  readonly stored: Stored;
  readonly refused: Map<Write, Refusal>;
}

/**
 * Stores many sessions' writes in one transaction, with a few statements however many there are.
 * A write that is refused, or that lost a race, harms no other.
 */
export async function commitWrites(
  dialect: Dialect,
  runner: QueryRunner,
  writes: readonly Write[],
  maxSessions?: number,
): Promise<Committed> {
  const appends = writes.filter((write) => "updatedAt" in write);
  const creations = writes.filter((write) => !("updatedAt" in write));
  const appended = await advanceSessions(dialect, runner, appends);
  const created = await createSessions(dialect, runner, creations, maxSessions);
  const stored: Stored = new Map([...appended, ...created.stored]);

  await insertRows(runner, EventRow, [...stored].flatMap(eventRows));
  const receipts = [...appended].flatMap(([{ claim }, record]) => (claim ? [receiptFor(claim, record)] : []));
  await insertRows(runner, ReceiptRow, receipts);
  return { stored, refused: created.refused };
}

/** Moves on each session that is still at the version decided on. */
async function advanceSessions(dialect: Dialect, runner: QueryRunner, appends: readonly Append[]): Promise<Stored> {
  if (appends.length === 0) return new Map();
  const byKey = new Map(appends.map((append) => [append.record.key, append]));
  if (byKey.size > 1) await dialect.lockSessions(runner, [...byKey.keys()]);

  const { sql, parameters } = valuesList(
    runner,
    [...byKey.values()].map(({ record, events, updatedAt }) => [record.key, record.version, events.length, updatedAt]),
  );
  // The title comes back because another server may have changed it.
  const advanced = await queryRows<Pick<SessionRecord, "key" | "title">>(
    runner,
    `WITH appends (session_key, decided_on, added, changed_at) AS (VALUES ${sql})
     UPDATE sessions SET version = version + CAST(added AS integer), updated_at = CAST(changed_at AS bigint)
     FROM appends WHERE key = CAST(session_key AS integer) AND version = CAST(decided_on AS integer)
     RETURNING key, title`,
    parameters,
  );

  const stored: Stored = new Map();
  const titles = new Map(advanced.map(({ key, title }) => [key, title]));
  for (const [key, append] of byKey) {
    const { record, events, updatedAt } = append;
    const title = titles.get(key);
    if (title !== undefined)
      stored.set(append, { ...record, title, version: record.version + events.length, updatedAt });
  }
  return stored;
}

/** Inserts each session whose idempotency key, if it has one, is free, and whose owner may have another. */
async function createSessions(
  dialect: Dialect,
  runner: QueryRunner,
  creations: readonly Creation[],
  maxSessions?: number,
): Promise<Committed> {
  const owners = creations.map(({ record }) => record.owner);
  const admit = await admissionFor(dialect, runner, owners, maxSessions);
  const winners: Creation[] = [];
  const refused: Committed["refused"] = new Map();
  // Keys are claimed before sessions are counted, so that a repeat neither takes a place nor is refused for lack of one.
  for (const creation of await claimKeys(runner, creations)) {
    const refusal = admit(creation.record.owner);
    if (refusal) refused.set(creation, refusal);
    else winners.push(creation);
  }
  const unusedClaims = [...refused.keys()].flatMap(({ claim, record }) => (claim ? [record.id] : []));
  if (unusedClaims.length > 0) await runner.manager.delete(ReceiptRow, { sessionId: In(unusedClaims) });

  const inserted = await insertRows<SessionRow, Pick<SessionRecord, "id" | "key">>(
    runner,
    SessionRow,
    winners.map(({ record }) => ({ ...record, ...titleColumns(record.title) })),
    "RETURNING id, key",
  );
  const keys = new Map(inserted.map(({ id, key }) => [id, key]));
  const stored = winners.map(
    (creation) => [creation, { ...creation.record, key: keys.get(creation.record.id)! }] as const,
  );
  return { stored: new Map(stored), refused };
}

/** Gives the creations that have no idempotency key, or that got theirs. */
async function claimKeys(runner: QueryRunner, creations: readonly Creation[]): Promise<Creation[]> {
  const receipts = creations.flatMap(({ claim, record }) => (claim ? [receiptFor(claim, record)] : []));
  // In one order on every server, so that two commits cannot wait for each other.
  receipts.sort((a, b) => (`${a.scope} ${a.key}` < `${b.scope} ${b.key}` ? -1 : 1));
  const claimed = await insertRows<ReceiptRow, { id: string }>(
    runner,
    ReceiptRow,
    receipts,
    "ON CONFLICT DO NOTHING RETURNING session_id AS id",
  );
  const claimedIds = new Set(claimed.map(({ id }) => id));
  return creations.filter(({ claim, record }) => !claim || claimedIds.has(record.id));
}

function eventRows([{ events }, record]: [Write, SessionRecord]): EventRow[] {
  const firstVersion = record.version - events.length + 1;
  return events.map(({ createdAt, type, payload }, index) => ({
    sessionKey: record.key,
    version: firstVersion + index,
    createdAt,
    type,
    payload: JSON.stringify(payload),
  }));
}

function receiptFor(claim: Claim, { id, version }: Creation["record"]): Receipt {
  return { ...claim, sessionId: id, version };
}
