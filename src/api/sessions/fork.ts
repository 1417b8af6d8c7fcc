import { type Draft, forkDraft } from "../../sessions/drafts";
import type { SessionRecord } from "../../sessions/session-store";
import type { Context } from "../context";
import { unitsFor } from "../cost/price";

/** Reads a session at the caller's cost, and drafts a copy of it as it was at `version`. */
export async function draftFork(
  record: SessionRecord,
  { requester, budget, services }: Context,
  version?: number,
  title?: string,
): Promise<Draft> {
  await budget.waitToCharge(unitsFor.events(record.version));
  const timeline = await services.reader.timelineOf(requester, record);
  budget.charge(unitsFor.numbers(timeline.puzzle.size));
  await services.scheduler.yieldIfDue(requester);
  return forkDraft({ record, timeline }, version, title);
}
