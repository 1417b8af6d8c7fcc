import { z } from "zod";
import { catalog } from "../puzzles/catalog";
import { badInput, Refusal } from "../refusal";
import { created, FORMAT, logged, type LoggedEvent } from "./events";
import type { SessionRecord } from "./session-store";
import { Timeline } from "./timeline";

type Stored = Pick<SessionRecord, "id" | "kind" | "version">;

const LATEST_TIME = Date.UTC(10_000, 0);
const firstEventSchema = z.object({
  type: z.literal("created"),
  payload: z.object({ format: z.literal(FORMAT), kind: z.string(), input: z.unknown() }),
});

/**
 * Folds a stored log. Each event must be what play would have recorded, and they must reach the record's version.
 * Otherwise it refuses with `DATA_DAMAGED`.
 */
export function foldStoredLog(record: Stored, events: readonly LoggedEvent[]): Timeline {
  let timeline: Timeline | undefined;
  let version = 1;
  try {
    for (; !timeline || version <= record.version; version++) {
      const event = events.at(version - 1);
      if (!event) throw badInput("It is missing, or is not JSON.");
      const { createdAt } = event;
      if (!(Number.isInteger(createdAt) && createdAt >= 0 && createdAt < LATEST_TIME))
        throw badInput("It has no time.");
      if (timeline) timeline.replay(event);
      else timeline = beginTimeline(record, event);
    }
    return timeline;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      "DATA_DAMAGED",
      `Event ${version} of session ${record.id} is damaged in the database. ${error.message}`,
      { sessionId: record.id, version },
    );
  }
}

function beginTimeline({ kind }: Stored, event: LoggedEvent): Timeline {
  const payload = firstEventSchema.safeParse(event).data?.payload;
  const descriptor = payload?.kind === kind && Object.hasOwn(catalog, kind) ? catalog[kind] : undefined;
  if (!descriptor) throw badInput(`It is not a ${kind} puzzle of format ${FORMAT}.`);
  const timeline = new Timeline(descriptor.create(descriptor.inputSchema(payload?.input)));
  timeline.extend(0, [logged(created(timeline.puzzle), event.createdAt)]);
  return timeline;
}
