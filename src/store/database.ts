import type { Logger } from "pino";
import {
  type DataSource,
  type EntityManager,
  QueryFailedError,
  type QueryRunner,
  QueryRunnerAlreadyReleasedError,
  TypeORMError,
} from "typeorm";
import { Refusal, stopping } from "../refusal";
import { causeOf, dataSourceFor, failWith, openWriter, upgrade, withWriter } from "./connect";
import type { Dialect, Fault } from "./dialect";
import { EventRow, SessionRow } from "./entities";
import { dialectFor } from "./location";
import type { PostgresChannel } from "./postgres/channel";
import { inTransaction } from "./sql";
import { IN_MEMORY } from "./sqlite/dialect";
import type { FileWatch } from "./sqlite/file-watch";
import { IdleCheckpoint } from "./sqlite/idle-checkpoint";
import { WorkQueue } from "./work-queue";

/** This row is large enough to need new pages, as the write that failed may have. */
const PROBE: EventRow = { sessionKey: 0, version: 0, createdAt: 0, type: "moved", payload: " ".repeat(64 * 1024) };

/** Drivers and sockets never report a failure with one of these. */
const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError, TypeORMError];

/**
 * Keeps one connection that writes, and another that reads. On SQLite all users of a connection share its transaction:
 * overlapping writes would merge, and reads would see what is not committed. A database in memory can have only one
 * connection, so there the reads wait in line with the writes.
 */
export class Database {
  readonly channel?: PostgresChannel;
  private readonly writes: WorkQueue;
  private readonly reads: WorkQueue;
  private readonly checkpoint?: IdleCheckpoint;
  private isClosed = false;
  private lastWriteFailed = false;
  private mayBeInTransaction = false;

  private constructor(
    readonly dialect: Dialect,
    private readonly reader: DataSource,
    private readonly writer: DataSource,
    private readonly files: FileWatch | undefined,
    private readonly logger: Logger,
  ) {
    const { reads, seconds } = dialect.limits;
    // A live PostgreSQL would have answered, if only to stop the statement. When it has gone without a word,
    // as in a failover, the other connections are dead too, and each would take as long to show it.
    const onHang = (): void => dialect.dropConnections?.("read", "write");
    this.writes = new WorkQueue(1, seconds, onHang);
    this.reads = reader === writer ? this.writes : new WorkQueue(reads, seconds, onHang);
    this.checkpoint = files && new IdleCheckpoint((work) => this.writes.run(() => (files.check(), work(writer))));
    this.channel = dialect.openChannel?.((work) => this.read(work), logger);
  }

  /** Creates or migrates the database as needed. `location` is a SQLite file, a postgres:// URL or ":memory:". */
  static async open(location: string, logger: Logger): Promise<Database> {
    const dialect = dialectFor(location, "serving");
    const files = dialect.watchFiles?.();
    let writer: DataSource | undefined;
    try {
      if (location === IN_MEMORY) {
        writer = await openWriter(dialect);
        await upgrade(dialect, writer);
        return new Database(dialect, writer, writer, files, logger);
      }
      const migrating = dialectFor(location, "command");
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

  /** Names the database. It never holds a password. */
  get label(): string {
    return this.dialect.label;
  }

  async read<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    // A poll may be between two batches at the close, and that is no failure to log.
    if (this.isClosed) throw stopping();
    const { dialect, reader } = this;
    try {
      this.files?.check();
      return await this.reads.run(() =>
        dialect.readsNeedTransaction?.()
          ? inTransaction(dialect, reader, "read", ({ manager }) => work(manager))
          : work(reader.manager),
      );
    } catch (error) {
      throw this.report(error);
    }
  }

  /** Resolves once the work is on disk, whole, in the files that the next start will open. */
  async write<Result>(work: (runner: QueryRunner) => Promise<Result>, isOneStatement = false): Promise<Result> {
    if (this.isClosed) throw stopping();
    try {
      return await this.writes.run(() => this.commit(work, isOneStatement));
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

  /** Waits for the work that was accepted. The writer goes last, because it folds SQLite's WAL into the file. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.checkpoint?.close();
    await this.channel?.close();
    await this.reads.drain();
    await this.writes.drain();
    for (const source of new Set([this.reader, this.writer])) await source.destroy();
    // A host that has gone silent would never finish closing them, and they would keep the process alive.
    this.dialect.dropConnections?.("read", "write");
    this.files?.close();
  }

  private async commit<Result>(
    work: (runner: QueryRunner) => Promise<Result>,
    isOneStatement: boolean,
  ): Promise<Result> {
    const { dialect, writer } = this;
    this.files?.check();
    // A lone statement commits by itself, unless a failed write has left its transaction open: it would then be
    // acknowledged and never committed. So after a failure it gets a BEGIN too, which fails in that case.
    const needsBegin = !isOneStatement || this.mayBeInTransaction;
    const commit = (): Promise<Result> =>
      needsBegin ? inTransaction(dialect, writer, "write", work) : work(writer.createQueryRunner());
    this.mayBeInTransaction = true;
    try {
      const result = await (dialect.headroom?.around(writer, commit) ?? commit());
      this.files?.check();
      this.mayBeInTransaction = false;
      this.lastWriteFailed = false;
      return result;
    } catch (error) {
      // The connection may have reached a host that takes no writes, and a new one may find the host that does.
      if (faultOf(dialect, error) === "outage") dialect.dropConnections?.("write");
      throw error;
    } finally {
      this.checkpoint?.noteWrite();
    }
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
