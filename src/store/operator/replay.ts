import type { EntityManager } from "typeorm";
import { isRefusal } from "../../refusal";
import type { SessionRecord } from "../../sessions/session-store";
import { foldStoredLog } from "../../sessions/stored-log";
import type { Timeline } from "../../sessions/timeline";
import { nameOf } from "../entities";
import { eventsInRows, type RawEvent } from "../read-log";

export interface ReplayedSession extends Omit<SessionRecord, "createdAt"> {
  /** The owner's. */
  readonly name: string | null;
  readonly timeline: Timeline;
}

/** Replays the logs of a batch as a server would, and leaves out the damaged ones. Call it within a snapshot. */
export async function replay(
  manager: EntityManager,
  format: number,
  keys: readonly number[],
  onDamage: (message: string) => void,
): Promise<ReplayedSession[]> {
  const sessions = await manager.query<Omit<ReplayedSession, "timeline">[]>(
    `SELECT key, id, owner, ${nameOf("owner", format)} AS name, kind, title, version, updated_at AS "updatedAt"
     FROM sessions WHERE key IN (${keys.join()}) ORDER BY key`,
  );
  const events = await manager.query<RawEvent[]>(
    `SELECT * FROM events WHERE session_key IN (${keys.join()}) AND version > 0 ORDER BY session_key, version`,
  );
  return sessions.flatMap((session) => {
    const log = events.filter(({ session_key }) => session_key === session.key);
    try {
      return { ...session, timeline: foldStoredLog(session, 0, eventsInRows(log, 0)) };
    } catch (error) {
      if (!isRefusal(error, "DATA_DAMAGED")) throw error;
      onDamage(error.message);
      return [];
    }
  });
}
