import type { Logger } from "pino";
import {
  type DataSource,
  type EntityManager,
  QueryFailedError,
  type QueryRunner,
  QueryRunnerAlreadyReleasedError,
  TypeORMError,
} from "typeorm";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { Refusal } from "../refusal";
import { causeOf, dataSourceFor, dialectFor, failWith, openWriter, upgrade, withWriter } from "./connect";
import type { Dialect, Fault } from "./dialect";
import { EventRow, SessionRow } from "./entities";
import type { PostgresChannel } from "./postgres/channel";
import type { FileWatch } from "./sqlite/file-watch";
import { inTransaction } from "./sql";

/** This row is large enough to need new pages, as the write that failed may have. */
const PROBE: EventRow = { sessionKey: 0, version: 0, createdAt: 0, type: "moved", payload: " ".repeat(64 * 1024) };

/** Locks and statements have shorter timeouts of their own. This one bounds a queue of them, and a disk that hangs. */
const DEADLINE_MS = 8_000;
const TOO_LATE = `It gave no answer within ${DEADLINE_MS / 1_000} seconds.`;

/** Drivers and sockets never report a failure with one of these. */
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError, TypeORMError];

/**
 * Keeps one connection that writes, and another that reads. On SQLite all users of a connection share its transaction:
 * overlapping writes would merge, and reads would see what is not committed.
 */
export class Database {
  readonly channel?: PostgresChannel;
  private readonly writes = new KeyedQueue<"writer">();
  private lastWriteFailed = false;
  private mayBeInTransaction = false;

  private constructor(
    readonly dialect: Dialect,
    private readonly reader: DataSource,
    private readonly writer: DataSource,
    private readonly files: FileWatch | undefined,
    private readonly logger: Logger,
  ) {
    this.channel = dialect.openChannel?.(reader, logger);
  }

  /** Creates or migrates the database as needed. */
  static async open(location: string, logger: Logger): Promise<Database> {
    const migrating = dialectFor(location, "migration");
    const dialect = dialectFor(location, "serving");
    const files = dialect.watchFiles?.();
    let writer: DataSource | undefined;
    try {
      await withWriter(migrating, (migrator) => upgrade(migrating, migrator));
      writer = await openWriter(dialect);
      // A database that cannot be written to refuses even this, which changes nothing.
      await inTransaction(dialect, writer, "write", (runner) => runner.query("DELETE FROM sessions WHERE false"));
      await files?.start(writer);
      return new Database(dialect, await dataSourceFor(dialect, "read").initialize(), writer, files, logger);
    } catch (error) {
      await writer?.destroy();
      files?.close();
      return failWith(`Cannot open the database ${dialect.label}:`)(error);
    }
  }

  async read<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    try {
      this.files?.check();
      return await inTime(work(this.reader.manager));
    } catch (error) {
      this.dialect.dropDeadConnections?.(error);
      throw this.report(error);
    }
  }

  /** Resolves once the work is on disk, whole, in the files that the next start will open. */
  async write<Result>(work: (runner: QueryRunner) => Promise<Result>, isOneStatement = false): Promise<Result> {
    const deadline = performance.now() + DEADLINE_MS;
    const written = this.writes.run("writer", async () => {
      if (performance.now() >= deadline) throw new Error(TOO_LATE);
      this.files?.check();
      // A lone statement commits by itself, unless a failed write has left its transaction open: it would then be
      // acknowledged and never committed. So after a failure it gets a BEGIN too, which fails in that case.
      const needsBegin = !isOneStatement || this.mayBeInTransaction;
      const commit = (): Promise<Result> =>
        needsBegin ? inTransaction(this.dialect, this.writer, "write", work) : work(this.writer.createQueryRunner());
      this.mayBeInTransaction = true;
      const result = await (this.dialect.headroom?.around(this.writer, commit) ?? commit());
      this.files?.check();
      this.mayBeInTransaction = false;
      this.lastWriteFailed = false;
      return result;
    });
    try {
      return await inTime(written);
    } catch (error) {
      this.lastWriteFailed = true;
      throw this.report(error);
    }
  }

  /** Fails while the database does. A full disk still answers reads, so after a failed write it tries one too. */
  async check(): Promise<void> {
    await this.read((manager) => manager.exists(SessionRow));
    if (!this.lastWriteFailed) return;
    await this.write(async ({ manager }) => {
      await manager.insert(EventRow, PROBE);
      await manager.delete(EventRow, { sessionKey: PROBE.sessionKey });
    });
  }

  /** Waits for the writes that were accepted. The writer goes last, because it folds SQLite's WAL into the file. */
  close(): Promise<void> {
    return this.writes.run("writer", async () => {
      await this.channel?.close();
      await this.reader.destroy();
      await this.writer.destroy();
      this.files?.close();
    });
  }

  /** Logs a failure, and gives the error for the caller. The driver's own would carry a statement's parameters. */
  private report(error: unknown): Error {
    const cause = causeOf(error);
    switch (faultOf(this.dialect, error)) {
      case "outage":
        this.logger.error({ cause }, "The database failed");
        return new Refusal("UNAVAILABLE", "The database is unavailable. Try again, with the same idempotencyKey.");
      case "damage":
        this.logger.error({ cause }, "The database is damaged");
        return new Refusal("DATA_DAMAGED", "What this call needs is damaged in the database. A retry will not help.");
      case "bug": {
        const { stack } = error as Error;
        this.logger.error({ cause, stack }, "The store has a bug");
        return Object.assign(new Error(cause), { stack });
      }
    }
  }
}

function faultOf(dialect: Dialect, error: unknown): Fault {
  if (error instanceof QueryFailedError) return dialect.faultOf(error);
  // TypeORM releases a runner by itself when its connection breaks.
  if (error instanceof QueryRunnerAlreadyReleasedError) return "outage";
  return BUGS.some((Bug) => error instanceof Bug) ? "bug" : "outage";
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(TOO_LATE)), DEADLINE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
