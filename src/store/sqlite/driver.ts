// This is the only file that imports the driver. dialect.ts gives TypeORM its type.
import sqlite3 from "sqlite3";
import { APPEND } from "./appends";

/** SQLite's own wait for a lock tries ever more seldom, and would miss another server's short rests. So it is kept short. */
const BUSY_TIMEOUT_MS = 3;

type Callback = (this: sqlite3.Statement | void, error: NodeJS.ErrnoException | null, rows?: unknown[]) => void;

/** What TypeORM gets in place of the driver's own `Database`. */
export class SqliteHandle extends sqlite3.Database {
  private idleAppend?: sqlite3.Statement;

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
      this.runOnce(sql, parameters, function (error, rows) {
        if (error?.code === "SQLITE_BUSY" && performance.now() < deadline) setTimeout(attempt);
        else callback.call(this, error, rows);
      });
    attempt();
    return this;
  }

  override close(callback?: (error: Error | null) => void): void {
    this.idleAppend?.finalize();
    super.close(callback);
  }

  /**
   * The statement that stores moves stays prepared, which gains about a tenth on them. Preparing is a trip to the
   * thread pool of its own, so a commit would not start until all the replies of the one before it were written.
   */
  private runOnce(sql: string, parameters: unknown[], callback: Callback): void {
    if (!sql.endsWith(APPEND)) return void super.all(sql, parameters, callback);
    const statement = this.idleAppend ?? this.prepare(sql, (error) => error && callback(error));
    this.idleAppend = undefined;
    statement.all(parameters, (error, rows) => {
      // A failed statement may hold a lock.
      if (error) statement.finalize();
      else this.idleAppend = statement;
      callback.call(statement, error, rows);
    });
  }
}

/** TypeORM always calls `verbose`. The real one would record a stack trace for every statement. */
export function driverFor(lockWaitMs: number): object {
  return { verbose: () => ({ ...sqlite3, Database: SqliteHandle.bind(null, lockWaitMs) }) };
}

export const READ_ONLY = sqlite3.OPEN_READONLY | sqlite3.OPEN_FULLMUTEX;
