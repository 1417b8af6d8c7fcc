import { LRUCache } from "lru-cache";
import type { StorageQuota } from "../api/context";
import { formatCount } from "../limits";
import { Refusal } from "../refusal";

const MEGABYTE = 1024 * 1024;
const HOUR_SECONDS = 3_600;
const DAY_MS = 24 * HOUR_SECONDS * 1_000;

/** Counts what each address stores in a day, which begins with its first write. */
export class DailyStorage implements StorageQuota {
  private readonly days = new LRUCache<string, { bytes: number; endsAt: number }>({ max: 100_000 });

  constructor(private readonly megabytes: number) {}

  /** The write that passes the limit is the last, so that none is too large ever to be stored. */
  take(address: string, bytes: number): () => void {
    const now = performance.now();
    const last = this.days.get(address);
    const day = last && now < last.endsAt ? last : { bytes: 0, endsAt: now + DAY_MS };
    if (day.bytes >= this.megabytes * MEGABYTE) throw this.refusal(Math.ceil((day.endsAt - now) / 1_000));
    day.bytes += bytes;
    this.days.set(address, day);
    return () => void (day.bytes -= bytes);
  }

  private refusal(retryAfter: number): Refusal {
    const hours = Math.ceil(retryAfter / HOUR_SECONDS);
    return new Refusal(
      "RATE_LIMITED",
      `This address has stored too much. The limit is ${formatCount(this.megabytes)} MB a day. Try again in ${hours} h. Reading and deleting still work.`,
      { retryAfter },
    );
  }
}
