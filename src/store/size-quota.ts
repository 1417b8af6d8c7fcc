import { formatCount } from "../limits";
import { Refusal } from "../refusal";
import type { Database } from "./database";

const MEGABYTE = 1024 * 1024;
/** A generous guess at what data takes in rows and indexes, beside its length as JSON. */
const STORED_BYTES_PER_CHARACTER = 3;
/** Where measuring is slow, it is done less often: the rest is a multiple of the time that it took, within bounds. */
const REST = { multiple: 10, shortestMs: 1_000, longestMs: 10_000 };

/**
 * Refuses writes once the database's data has reached a size. A write seldom waits for a measurement: the size is
 * measured in the background, which finds what other servers stored, and again when this one may have used up the room.
 */
export class SizeQuota {
  private readonly limit: number;
  private used = 0;
  /** How much more this server may store before it must measure. */
  private allowance = 0;
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly megabytes: number,
  ) {
    this.limit = megabytes * MEGABYTE;
    void this.keepMeasuring();
  }

  /** Call it just before `data` is written. The write that passes the limit is the last. */
  async admit(data: unknown): Promise<void> {
    if (this.allowance <= 0) {
      await this.measure();
      // While it is full, refusals cost no measurement. The background or a deletion finds out when that ends.
      this.allowance = this.used < this.limit ? Math.min(this.limit - this.used, MEGABYTE) : Infinity;
    }
    if (this.used >= this.limit) {
      throw new Refusal(
        "LIMIT_EXCEEDED",
        `The database is full. The limit is ${formatCount(this.megabytes)} MB. Delete sessions to make room.`,
        { limit: this.megabytes },
      );
    }
    this.allowance -= STORED_BYTES_PER_CHARACTER * JSON.stringify(data).length;
  }

  /** Call it after a deletion, so that the room can be used at once. */
  noteDeletion(): void {
    if (this.used >= this.limit) this.allowance = 0;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private async keepMeasuring(): Promise<void> {
    const began = performance.now();
    // The database logs a failure, and the next round tries again.
    await this.measure().catch(() => {});
    if (this.used < this.limit) this.allowance = Math.min(this.allowance, this.limit - this.used, MEGABYTE);
    const rest = Math.min(Math.max(REST.multiple * (performance.now() - began), REST.shortestMs), REST.longestMs);
    if (!this.closed) this.timer = setTimeout(() => void this.keepMeasuring(), rest);
  }

  private async measure(): Promise<void> {
    this.used = await this.database.read((manager) => this.database.dialect.usedBytes(manager, this.limit));
  }
}
