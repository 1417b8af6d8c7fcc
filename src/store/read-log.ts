import type { EntityManager, SelectQueryBuilder } from "typeorm";
import type { LoggedEvent } from "../sessions/events";
import type { SessionRecord } from "../sessions/session-store";
import { EventRow } from "./entities";

type Columns = Record<"versions" | "times" | "types" | "payloads", string | null>;

/** A row of `events`, under the names that the table has. */
export interface RawEvent {
  readonly session_key: number;
  readonly version: number;
  readonly created_at: number;
  readonly type: string;
  readonly payload: string;
}

/** Gives the events after `afterVersion`, and stops early at one that is missing or is not JSON. */
export async function readLog(
  manager: EntityManager,
  { key, version }: SessionRecord,
  afterVersion: number,
): Promise<LoggedEvent[]> {
  const rows = (): SelectQueryBuilder<EventRow> =>
    manager
      .createQueryBuilder(EventRow, "event")
      .where("session_key = :key AND version > :afterVersion AND version <= :version", { key, afterVersion, version });

  // Each column comes as one list: a row for each event would cost the drivers several times as much.
  const [columns] = await rows()
    .select("string_agg(CAST(version AS text), ',')", "versions")
    .addSelect("string_agg(CAST(created_at AS text), ',')", "times")
    .addSelect("string_agg(type, ',')", "types")
    .addSelect("string_agg(payload, ',')", "payloads")
    .getRawMany<Columns>();
  return (
    eventsInColumns(columns, afterVersion, version - afterVersion) ??
    eventsInRows(await rows().select("*").orderBy("version").getRawMany<RawEvent>(), afterVersion)
  );
}

/** Takes rows in the order of their versions, and stops at one that is missing or is not JSON. */
export function eventsInRows(rows: readonly RawEvent[], afterVersion: number): LoggedEvent[] {
  const events: LoggedEvent[] = [];
  for (const { version, created_at: createdAt, type, payload: json } of rows) {
    const payload = parseJson(json);
    if (version !== afterVersion + events.length + 1 || payload === undefined) break;
    events.push({ type, payload, createdAt } as LoggedEvent);
  }
  return events;
}

/** Gives undefined unless every list has one item for each event. Only the rows can show which one is at fault. */
function eventsInColumns(columns: Columns, afterVersion: number, count: number): LoggedEvent[] | undefined {
  const [versions, times, payloads] = [columns.versions, columns.times, columns.payloads].map(
    (items) => (parseJson(`[${items ?? ""}]`) ?? []) as unknown[],
  );
  const types = columns.types?.split(",") ?? [];
  if ([versions, times, types, payloads].some(({ length }) => length !== count)) return undefined;
  if (!versions.every(Number.isInteger)) return undefined;

  // The lists share one order, but no promised one, and sorting in the database is slower than placing here.
  const events = new Array<LoggedEvent>(count);
  (versions as number[]).forEach((at, index) => {
    events[at - afterVersion - 1] = {
      type: types[index],
      payload: payloads[index],
      createdAt: times[index],
    } as LoggedEvent;
  });
  return events;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
