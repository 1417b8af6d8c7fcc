import { In, type QueryRunner } from "typeorm";
import type { Refusal } from "../refusal";
import type { LoggedEvent } from "../sessions/events";
import type { Append, Claim, Creation, Receipt, SessionRecord } from "../sessions/session-store";
import type { AppendRows, Dialect } from "./dialect";
import { EventRow, ReceiptRow, SessionRow, titleColumns } from "./entities";
import { lockSessionQuota } from "./session-quota";
import { insertRows } from "./sql";

export type Write = Creation | Append;

/** A write that lost a race has no outcome. */
export type Outcomes = Map<Write, SessionRecord | Refusal>;

/** Tells whether `storeWrites` takes a single statement for these, which needs no transaction around it. */
export function takesOneStatement(dialect: Dialect, writes: readonly Write[]): boolean {
  return dialect.appendsInOneStatement && writes.every(isAppend);
}

/**
 * Stores many sessions' writes, with a few statements however many there are.
 * A write that is refused, or that lost a race, harms no other.
 */
export async function storeWrites(
  dialect: Dialect,
  runner: QueryRunner,
  writes: readonly Write[],
  maxSessions?: number,
): Promise<Outcomes> {
  const appends = writes.filter(isAppend);
  const creations = writes.filter((write): write is Creation => !isAppend(write));
  const appended = await advanceSessions(dialect, runner, appends);
  if (creations.length === 0) return appended;
  return new Map([...appended, ...(await createSessions(dialect, runner, creations, maxSessions))]);
}

function isAppend(write: Write): write is Append {
  return "updatedAt" in write;
}

/** Moves on each session that is still at the version decided on. */
async function advanceSessions(dialect: Dialect, runner: QueryRunner, appends: readonly Append[]): Promise<Outcomes> {
  const stored: Outcomes = new Map();
  if (appends.length === 0) return stored;
  const byKey = new Map(appends.map((append) => [append.record.key, append]));
  for (const { key, title } of await dialect.storeAppends(runner, [...byKey.values()].map(appendRows))) {
    const append = byKey.get(key)!;
    const { record, events, updatedAt } = append;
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
): Promise<Outcomes> {
  const owners = creations.map(({ record }) => record.owner);
  const takePlace = await lockSessionQuota(dialect, runner, owners, maxSessions);
  const winners: Creation[] = [];
  const refused = new Map<Creation, Refusal>();
  // Keys are claimed before sessions are counted, so that a repeat neither takes a place nor is refused for lack of one.
  for (const creation of await claimKeys(runner, creations)) {
    const refusal = takePlace(creation.record.owner);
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
  const events = stored.flatMap(([creation, { key }]) => eventRows(key, 0, creation.events));
  await insertRows(runner, EventRow, events);
  return new Map<Write, SessionRecord | Refusal>([...stored, ...refused]);
}

/** Gives the creations that have no idempotency key, or that got theirs. */
async function claimKeys(runner: QueryRunner, creations: readonly Creation[]): Promise<Creation[]> {
  const receipts = creations.flatMap(({ claim, record }) => (claim ? [receiptFor(claim, record)] : []));
  // Every server claims keys in the same order, so that two commits cannot wait for each other.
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

function appendRows({ record: { key, id, version: decidedOn }, events, updatedAt, claim }: Append): AppendRows {
  const version = decidedOn + events.length;
  const receipts = claim ? [receiptFor(claim, { id, version })] : [];
  return { key, decidedOn, version, updatedAt, events: eventRows(key, decidedOn, events), receipts };
}

function eventRows(sessionKey: number, afterVersion: number, events: readonly LoggedEvent[]): EventRow[] {
  return events.map(({ createdAt, type, payload }, index) => ({
    sessionKey,
    version: afterVersion + index + 1,
    createdAt,
    type,
    payload: JSON.stringify(payload),
  }));
}

function receiptFor(claim: Claim, { id, version }: Pick<SessionRecord, "id" | "version">): Receipt {
  return { ...claim, sessionId: id, version };
}
