// This is the only file that imports the driver. sqlite.ts gives TypeORM its type.
import { LRUCache } from "lru-cache";
import sqlite3 from "sqlite3";

/** A statement's size is the characters of its SQL and of the text last bound, which it holds on to. */
const KEPT = { max: 256, maxSize: 1_000_000, maxEntrySize: 20_000 };

type Callback = (this: sqlite3.Statement | void, error: Error | null, rows?: unknown[]) => void;

/**
 * Keeps statements prepared. Preparing is a trip to the thread pool of its own,
 * and on a busy server each trip waits for a turn of the event loop.
 */
export class Connection extends sqlite3.Database {
  private readonly idle = new LRUCache<string, sqlite3.Statement>({
    ...KEPT,
    dispose: (statement, _sql, reason) => reason !== "delete" && statement.finalize(),
  });
  private closing = false;

  /** Takes only the arguments that TypeORM gives. */
  override all(sql: string, ...args: unknown[]): this {
    const [parameters = [], callback] = args as [unknown[] | undefined, Callback];
    const statement = this.idle.get(sql) ?? this.prepare(sql, (error) => error && callback(error));
    this.idle.delete(sql);
    statement.all(parameters, (error, rows) => {
      const size = parameters.reduce(
        (sum: number, value) => sum + (typeof value === "string" ? value.length : 0),
        sql.length,
      );
      // A failed statement may hold a lock, and a pragma acts when it is prepared.
      if (error || this.closing || size > KEPT.maxEntrySize || sql.startsWith("PRAGMA")) statement.finalize();
      else this.idle.set(sql, statement, { size });
      callback.call(statement, error, rows);
    });
    return this;
  }

  override close(callback?: (error: Error | null) => void): void {
    this.closing = true;
    for (const statement of this.idle.values()) statement.finalize();
    super.close(callback);
  }
}

/** TypeORM always calls `verbose`. The real one would record a stack trace for every statement. */
export const driver = { verbose: () => ({ ...sqlite3, Database: Connection }) };

export const READ_ONLY = sqlite3.OPEN_READONLY | sqlite3.OPEN_FULLMUTEX;
