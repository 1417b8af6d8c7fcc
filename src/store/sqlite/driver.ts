// This is the only file that imports the driver. dialect.ts gives TypeORM its type.
import { LRUCache } from "lru-cache";
import sqlite3 from "sqlite3";

/** A statement's size is the characters of its SQL and of the text last bound, which it holds on to. */
const KEPT = { max: 256, maxSize: 1_000_000, maxEntrySize: 20_000 };

/** SQLite's own wait for a lock tries ever more seldom, and would miss another server's short rests. So it is kept short. */
const BUSY_TIMEOUT_MS = 3;

type Callback = (this: sqlite3.Statement | void, error: NodeJS.ErrnoException | null, rows?: unknown[]) => void;

/** What TypeORM gets in place of the driver's own `Database`. */
export class SqliteHandle extends sqlite3.Database {
  private readonly idle = new LRUCache<string, sqlite3.Statement>({
    ...KEPT,
    dispose: (statement, _sql, reason) => reason !== "delete" && statement.finalize(),
  });
  private closing = false;

  constructor(
    private readonly lockWaitMs: number,
    ...args: ConstructorParameters<typeof sqlite3.Database>
  ) {
    super(...args);
    this.configure("busyTimeout", BUSY_TIMEOUT_MS);
  }

  /** Takes only the arguments that TypeORM gives. A statement that found a lock taken has done nothing, and runs again. */
  override all(sql: string, ...args: unknown[]): this {
    const [parameters = [], callback] = args as [unknown[] | undefined, Callback];
    const deadline = performance.now() + this.lockWaitMs;
    const attempt = (): void =>
      this.runPrepared(sql, parameters, function (error, rows) {
        if (error?.code === "SQLITE_BUSY" && performance.now() < deadline) setTimeout(attempt);
        else callback.call(this, error, rows);
      });
    attempt();
    return this;
  }

  override close(callback?: (error: Error | null) => void): void {
    this.closing = true;
    for (const statement of this.idle.values()) statement.finalize();
    super.close(callback);
  }

  /** Preparing is a trip to the thread pool of its own, and on a busy server each trip waits for the event loop. */
  private runPrepared(sql: string, parameters: unknown[], callback: Callback): void {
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
  }
}

/** TypeORM always calls `verbose`. The real one would record a stack trace for every statement. */
export function driverFor(lockWaitMs: number): object {
  return { verbose: () => ({ ...sqlite3, Database: SqliteHandle.bind(null, lockWaitMs) }) };
}

export const READ_ONLY = sqlite3.OPEN_READONLY | sqlite3.OPEN_FULLMUTEX;
