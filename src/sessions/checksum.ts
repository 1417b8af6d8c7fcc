import { crc32 } from "node:zlib";
import type { LoggedEvent } from "./events";

/**
 * Carries a log's checksum on over more events. After a failover the same version can hold another event, so it is
 * the checksum that says whether a cached log is the stored one. The first event is left out, because the id fixes it.
 */
export function checksumAfter(checksum: number, events: readonly LoggedEvent[]): number {
  let sum = checksum;
  for (const { type, payload, createdAt } of events) {
    // It is signed, to fit an SQL integer.
    if (type !== "created") sum = crc32(`${createdAt} ${type} ${JSON.stringify(payload)}`, sum >>> 0) | 0;
  }
  return sum;
}
