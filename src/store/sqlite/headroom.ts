import { statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { DataSource } from "typeorm";

/** SQLite has no queue for its write lock, so another server gets it only by finding it free. */
const REST = { afterMs: 200, forMs: 5 };
/** Even deleting needs room, in the write-ahead log. This holds that log and the pages that it has yet to add. */
const SPARE_BYTES = 10 * 1024 * 1024;
/** SQLite raises a `max_page_count` of 1 to the pages that the file has. */
const PAGES = { noMore: 1, any: 0xffff_fffe };

/** Keeps a server's writes from taking all of the write lock's time, or all of the disk. */
export class Headroom {
  private busySince = 0;
  private idleSince = 0;
  private mostPages = PAGES.any;

  constructor(private readonly path: string) {}

  async around<Result>(writer: DataSource, commit: () => Promise<Result>): Promise<Result> {
    await this.restIfDue();
    await this.limitGrowth(writer);
    return commit().finally(() => (this.idleSince = performance.now()));
  }

  private async restIfDue(): Promise<void> {
    const now = performance.now();
    if (now - this.idleSince >= REST.forMs) {
      this.busySince = now;
    } else if (now - this.busySince >= REST.afterMs) {
      await sleep(REST.forMs);
      this.busySince = performance.now();
    }
  }

  /** A file that may not grow can still be deleted from, and then uses those pages again. */
  private async limitGrowth(writer: DataSource): Promise<void> {
    const { blocks, bavail, bsize } = statfsSync(this.path);
    // Some file systems report no size at all.
    const mostPages = blocks > 0 && bavail * bsize < SPARE_BYTES ? PAGES.noMore : PAGES.any;
    if (mostPages !== this.mostPages) await writer.query(`PRAGMA max_page_count = ${mostPages}`);
    this.mostPages = mostPages;
  }
}
