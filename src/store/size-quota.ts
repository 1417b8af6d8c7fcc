import { formatCount } from "../limits";
import { Refusal } from "../refusal";
import type { Database } from "./database";

const MEGABYTE = 1024 * 1024;
/** A generous guess at what data takes in rows and indexes, beside its length as JSON. */
const STORED_BYTES_PER_CHARACTER = 3;
/** Where measuring is slow, it is done less often: a figure is good for a multiple of the time that it took. */
const GOOD_FOR = { multiple: 10, shortestMs: 1_000, longestMs: 10_000 };

/**
 * Refuses writes once the database's data has reached a size. It measures again when this server may have used up the
 * room, and when its figure is old, which finds what other servers have stored or deleted.
 */
export class SizeQuota {
  private isFull = false;
  /** How much more this server may store before it must measure. */
  private room = 0;
  private goodUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly megabytes: number,
  ) {}

  /** Call it just before `data` is written. The write that passes the limit is the last. */
  async takeRoom(data: unknown): Promise<void> {
    if (performance.now() >= this.goodUntil) await this.measure();
    if (this.isFull) {
      throw new Refusal(
        "LIMIT_EXCEEDED",
        `The database is full. The limit is ${formatCount(this.megabytes)} MB. Delete sessions to make room.`,
        { limit: this.megabytes, reason: "DATABASE_FULL" },
      );
    }
    this.room -= STORED_BYTES_PER_CHARACTER * JSON.stringify(data).length;
    if (this.room <= 0) this.goodUntil = 0;
  }

  /** Call it after a deletion, so that the room can be used at once. */
  noteDeletion(): void {
    if (this.isFull) this.goodUntil = 0;
  }

  private async measure(): Promise<void> {
    const limit = this.megabytes * MEGABYTE;
    const began = performance.now();
    const used = await this.database.read((manager) => this.database.dialect.usedBytes(manager, limit));
    const now = performance.now();
    this.isFull = used >= limit;
    this.room = Math.min(limit - used, MEGABYTE);
    const { multiple, shortestMs, longestMs } = GOOD_FOR;
    this.goodUntil = now + Math.min(Math.max(multiple * (now - began), shortestMs), longestMs);
  }
}
