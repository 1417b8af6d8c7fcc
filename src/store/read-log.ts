import type { EntityManager } from "typeorm";
import type { LoggedEvent } from "../sessions/events";
import type { SessionRecord } from "../sessions/session-store";
import { EventRow } from "./entities";

/** JSON never holds this control character, so it can part one event from the next. */
const SEPARATOR = "\x1e";

/** Selects rows of `events` as one text. A row for each event would cost the drivers several times as much. */
export const LOG_TEXT = `string_agg(
  '[' || version || ',' || created_at || ',"' || type || '",' || payload || ']', '${SEPARATOR}')`;

export async function readLog(
  manager: EntityManager,
  { id, version }: SessionRecord,
  afterVersion: number,
): Promise<LoggedEvent[]> {
  const [{ log }] = await manager
    .createQueryBuilder(EventRow, "event")
    .select(LOG_TEXT, "log")
    // After a failover the record's key may be another session's.
    .where("session_key = (SELECT key FROM sessions WHERE id = :id)", { id })
    .andWhere("version > :afterVersion AND version <= :version", { afterVersion, version })
    .getRawMany<{ log: string | null }>();
  return eventsIn(log, afterVersion);
}

/** Gives the events after `afterVersion`, and stops early at one that is missing or is not JSON. */
export function eventsIn(log: string | null, afterVersion: number): LoggedEvent[] {
  // The rows come in no promised order, and sorting in the database is slower than placing them here.
  const events: LoggedEvent[] = [];
  for (const row of log?.split(SEPARATOR) ?? []) {
    const [version, createdAt, type, payload, surplus] = parseRow(row);
    if (typeof version !== "number" || surplus !== undefined) continue;
    events[version - afterVersion - 1] = { type, payload, createdAt } as LoggedEvent;
  }
  const gap = events.findIndex((event) => !event);
  return gap < 0 ? events : events.slice(0, gap);
}

function parseRow(row: string): unknown[] {
  try {
    const items: unknown = JSON.parse(row);
    return Array.isArray(items) ? items : [];
  } catch {
    return [];
  }
}
