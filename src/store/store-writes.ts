import type { QueryRunner } from "typeorm";
import { Refusal } from "../refusal";
import type { Append, Creation, SessionRecord } from "../sessions/session-store";
import { beginSessions } from "./creations";
import type { Dialect } from "./dialect";
import { queryRows } from "./sql";

export type Write = Creation | Append;

/** A write that is stale, repeated or blocked is in neither map. */
export interface Outcomes {
  readonly stored: Map<Write, SessionRecord>;
  readonly refused: Map<Write, Refusal>;
}

export function isAppend(write: Write): write is Append {
  return "updatedAt" in write;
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
  const appends = new Map<string, { write: Write; append: Append }>();
  for (const write of writes) {
    const append = isAppend(write) ? write : begun.get(write);
    if (append instanceof Refusal) outcomes.refused.set(write, append);
    else if (append) appends.set(append.record.id, { write, append });
  }
  if (appends.size === 0) return outcomes;

  const json = JSON.stringify([...appends.values()].map(({ append }) => jsonOf(append)));
  // The title is read back, because another server may have changed it.
  for (const { id, title } of await queryRows<SessionRecord>(runner, dialect.append.sql, [json])) {
    const { write, append } = appends.get(id)!;
    const { record, events, checksum, updatedAt } = append;
    outcomes.stored.set(write, { ...record, title, version: record.version + events.length, checksum, updatedAt });
  }
  return outcomes;
}

/** The dialects' SQL reads these members by their names. */
function jsonOf({ record, events, checksum, updatedAt, claim }: Append): object {
  return {
    id: record.id,
    oldVersion: record.version,
    oldChecksum: record.checksum,
    version: record.version + events.length,
    checksum,
    updatedAt,
    events: events.map(({ createdAt, type, payload }, index) => ({
      version: record.version + index + 1,
      createdAt,
      type,
      payload: JSON.stringify(payload),
    })),
    claim,
  };
}
