import type { EntityManager } from "typeorm";
import { isRefusal } from "../../refusal";
import type { SessionRecord } from "../../sessions/session-store";
import { foldStoredLog } from "../../sessions/stored-log";
import type { Timeline } from "../../sessions/timeline";
import { nameOf } from "../entities";
import { eventsIn, LOG_TEXT } from "../read-log";

export interface ReplayedSession extends Omit<SessionRecord, "createdAt" | "checksum" | "joinedId"> {
  /** The owner's own, or else the one that they gave on joining. */
  readonly name: string | null;
  readonly timeline: Timeline;
}

interface Row extends Omit<ReplayedSession, "timeline"> {
  readonly log: string | null;
  /** The first event past the session's version. */
  readonly stray: number | null;
}

/** Replays the logs of a batch as a server would, and leaves out the damaged ones. Call it within a snapshot. */
export async function replay(
  manager: EntityManager,
  format: number,
  keys: readonly number[],
  onDamage: (message: string) => void,
): Promise<ReplayedSession[]> {
  const name = format < 4 ? nameOf("owner", format) : `coalesce(${nameOf("owner", format)}, participant_name)`;
  const sessions = await manager.query<Row[]>(
    `SELECT key, id, owner, ${name} AS name, kind, title, version, updated_at AS "updatedAt",
       (SELECT ${LOG_TEXT} FROM events WHERE session_key = key) AS log,
       (SELECT min(events.version) FROM events WHERE session_key = key AND events.version > sessions.version) AS stray
     FROM sessions WHERE key IN (${keys.join()}) ORDER BY key`,
  );
  return sessions.flatMap(({ log, stray, ...session }) => {
    if (stray !== null) {
      onDamage(`Event ${stray} of session ${session.id} is damaged in the database. It is past the session's version.`);
      return [];
    }
    try {
      return { ...session, timeline: foldStoredLog(session, eventsIn(log, 0)) };
    } catch (error) {
      if (!isRefusal(error, "DATA_DAMAGED")) throw error;
      onDamage(error.message);
      return [];
    }
  });
}
