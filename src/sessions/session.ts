import { badInput, quote, Refusal } from "../refusal";
import type { SessionRecord } from "./session-store";
import type { Timeline } from "./timeline";

/** A session as it stood when its record was read. The timeline may since have grown past the record's version. */
export interface Session {
  readonly record: SessionRecord;
  readonly timeline: Timeline;
}

/** A session and the version of one of its events. */
export interface SessionChange extends Session {
  readonly version: number;
}

export function isSameLog(a: SessionRecord, b: SessionRecord): boolean {
  return a.version === b.version && a.checksum === b.checksum;
}

/** Takes two records of one session. A rename changes the time. */
export function isUnchanged(before: SessionRecord, after: SessionRecord): boolean {
  return isSameLog(before, after) && before.updatedAt === after.updatedAt && before.title === after.title;
}

export function notFound(id: string): Refusal {
  return new Refusal("NOT_FOUND", `There is no session ${quote(id)}. It may have been deleted.`);
}

/** Refuses a version that the session has not reached. `name` is the argument that gave it. */
export function checkReached(record: SessionRecord, version: number, name = "version", lowest = 1): void {
  if (version >= lowest && version <= record.version) return;
  throw badInput(`${name} is ${version}. For this session it must be from ${lowest} to ${record.version}.`);
}

export function checkExpectedVersion({ version }: SessionRecord, expectedVersion: number | undefined): void {
  if (expectedVersion === undefined || expectedVersion === version) return;
  throw new Refusal(
    "VERSION_CONFLICT",
    `expectedVersion is ${expectedVersion}, but the session is at version ${version}. Read it again and decide anew.`,
    { currentVersion: version },
  );
}
