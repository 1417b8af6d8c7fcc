import type { DataSource } from "typeorm";
import { pragma } from "./upkeep";

const IDLE_MS = 500;

/**
 * Empties the write-ahead log into the file once writes have paused. Until then a copy of the file alone opens as a
 * valid database that lacks the latest commits, and a log that a crash leaves behind can corrupt a restored file.
 */
export class IdleCheckpoint {
  private timer?: NodeJS.Timeout = setTimeout(() => void this.checkpoint(), IDLE_MS);

  constructor(private readonly onWriter: (work: (writer: DataSource) => Promise<number>) => Promise<number>) {}

  noteWrite(): void {
    this.timer?.refresh();
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** A long read or a full disk puts it off. The commits are safe in the log meanwhile. */
  private async checkpoint(): Promise<void> {
    const isPutOff = await this.onWriter((writer) => pragma(writer, "wal_checkpoint(TRUNCATE)")).catch(() => true);
    if (isPutOff) this.timer?.refresh();
  }
}
