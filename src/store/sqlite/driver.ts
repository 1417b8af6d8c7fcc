// This is the only file that imports the driver. dialect.ts gives TypeORM its type.
import sqlite3 from "sqlite3";

/** SQLite's own wait for a lock tries ever more seldom, and would miss another server's short rests. So it is kept short. */
const BUSY_TIMEOUT_MS = 3;

type Callback = (this: sqlite3.Statement, error: Error | null, rows: unknown[]) => void;

/** What TypeORM gets in place of the driver's own `Database`. */
export class SqliteHandle extends sqlite3.Database {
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
    const attempt = (): unknown =>
      super.all(
        sql,
        parameters,
        function (this: sqlite3.Statement, error: NodeJS.ErrnoException | null, rows: unknown[]) {
          if (error?.code === "SQLITE_BUSY" && performance.now() < deadline) setTimeout(attempt);
          else callback.call(this, error, rows);
        },
      );
    attempt();
    return this;
  }
}

/** TypeORM always calls `verbose`. The real one would record a stack trace for every statement. */
export function driverFor(lockWaitMs: number): object {
  return { verbose: () => ({ ...sqlite3, Database: SqliteHandle.bind(null, lockWaitMs) }) };
}

export const READ_ONLY = sqlite3.OPEN_READONLY | sqlite3.OPEN_FULLMUTEX;
