import type { EntityManager } from "typeorm";
import type { LoggedEvent } from "../sessions/events";
import type { SessionRecord } from "../sessions/session-store";
import { EventRow } from "./entities";

type Columns = Record<"versions" | "times" | "types" | "payloads", string | null>;

/** Reads each column as one list: a row for each event would cost the drivers several times as much. */
export async function readLog(
  manager: EntityManager,
  { key, version }: SessionRecord,
  afterVersion: number,
): Promise<LoggedEvent[]> {
  const [columns] = await manager
    .createQueryBuilder(EventRow, "event")
    .select("string_agg(CAST(version AS text), ',')", "versions")
    .addSelect("string_agg(CAST(created_at AS text), ',')", "times")
    .addSelect("string_agg(type, ',')", "types")
    .addSelect("string_agg(payload, ',')", "payloads")
    .where("session_key = :key AND version > :afterVersion AND version <= :version", { key, afterVersion, version })
    .getRawMany<Columns>();

  const times = parseList<number>(columns.times);
  const types = columns.types?.split(",") ?? [];
  const payloads = parseList(columns.payloads);
  // The lists share one order, but no promised one, and sorting in the database is slower than placing here.
  const events = new Array<LoggedEvent>(times.length);
  parseList<number>(columns.versions).forEach((at, index) => {
    events[at - afterVersion - 1] = {
      type: types[index],
      payload: payloads[index],
      createdAt: times[index],
    } as LoggedEvent;
  });
  return events;
}

function parseList<Item>(items: string | null): Item[] {
  return JSON.parse(`[${items ?? ""}]`) as Item[];
}
