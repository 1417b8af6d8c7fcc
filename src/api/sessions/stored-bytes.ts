import type { PendingWrite } from "../../sessions/write-request";

/** About what a row takes in SQLite with its index entries, leaving out the caller's text. */
const ROW_BYTES = { session: 400, event: 25, receipt: 140 };

/** Estimates how much a write adds to the database. */
export function storedBytes({ record, title, events = [], claim }: PendingWrite): number {
  let bytes = record ? 0 : ROW_BYTES.session;
  for (const { payload } of events) bytes += ROW_BYTES.event + JSON.stringify(payload).length;
  if (claim) bytes += ROW_BYTES.receipt + Buffer.byteLength(claim.key);
  // A title is stored twice: as it is shown, and as it is searched.
  if (title) bytes += 2 * Math.max(0, Buffer.byteLength(title) - Buffer.byteLength(record?.title ?? ""));
  return bytes;
}
