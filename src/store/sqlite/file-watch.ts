import { randomInt } from "node:crypto";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import type { DataSource } from "typeorm";
import type { Dialect } from "../dialect";
import { inTransaction } from "../sql";
import { pragma } from "./upkeep";

/** Where a SQLite file's header holds its `user_version`. */
const MARK_OFFSET = 60;
const NO_MARK = 0;

/**
 * Closing any descriptor of a file drops all the locks that the process has on it, SQLite's included.
 * So the watches' descriptors are closed only when no database is open any longer.
 */
const inThisProcess = { watches: 0, descriptors: [] as number[] };

/**
 * SQLite goes on committing to a file that was removed or replaced, and those commits are lost.
 * A file that was removed or renamed shows by its inode. One that was overwritten keeps its inode,
 * so each database is also marked with a random number in its header.
 */
export class FileWatch {
  private readonly header = Buffer.alloc(4);
  private inodes: (readonly [name: string, inode: bigint | undefined])[] = [];
  private descriptor = -1;
  private mark = NO_MARK;
  /** A new mark is in the write-ahead log at first, and reaches the header at a checkpoint. */
  private markArrived = false;

  constructor(
    private readonly dialect: Dialect,
    private readonly listFiles: () => string[],
  ) {
    inThisProcess.watches++;
  }

  async start(writer: DataSource): Promise<void> {
    this.mark = await inTransaction(this.dialect, writer, "write", async ({ manager }) => {
      const isNew = (await pragma(manager, "user_version")) === NO_MARK;
      if (isNew) await manager.query(`PRAGMA user_version = ${randomInt(1, 2 ** 31)}`);
      return pragma(manager, "user_version");
    });
    // On a full disk this fails, and the server should start all the same, so that it can be read.
    await pragma(writer, "wal_checkpoint(PASSIVE)").catch(() => {});

    const files = this.listFiles();
    this.inodes = files.map((name) => [name, inodeOf(name)]);
    this.descriptor = openSync(files[0], "r");
    inThisProcess.descriptors.push(this.descriptor);
    this.check();
  }

  /** Throws when the files are not those that were there at the start. It is cheap enough for every statement. */
  check(): void {
    for (const [name, inode] of this.inodes) {
      if (inodeOf(name) !== inode) throw changed(name, "removed or replaced");
    }
    const whole = readSync(this.descriptor, this.header, 0, this.header.length, MARK_OFFSET) === this.header.length;
    const mark = whole ? this.header.readInt32BE() : undefined;
    if (mark === this.mark) this.markArrived = true;
    else if (mark !== NO_MARK || this.markArrived) throw changed(this.dialect.label, "overwritten");
  }

  close(): void {
    if (--inThisProcess.watches > 0) return;
    for (const descriptor of inThisProcess.descriptors.splice(0)) closeSync(descriptor);
  }
}

function inodeOf(name: string): bigint | undefined {
  return statSync(name, { bigint: true, throwIfNoEntry: false })?.ino;
}

function changed(name: string, how: string): Error {
  return new Error(`${name} was ${how} while the server had it open. Restart the server.`);
}
