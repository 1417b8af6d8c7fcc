import type { Logger } from "pino";
import type { DataSource, EntityManager, QueryRunner } from "typeorm";
import { KeyedQueue } from "../concurrency/keyed-queue";
import { Refusal } from "../refusal";
import { causeOf, dataSourceFor, dialectFor, openWriter } from "./connect";
import type { Dialect } from "./dialect";
import { EventRow, SessionRow } from "./entities";
import { migrate } from "./migrate";
import { inTransaction } from "./transaction";

/** Large enough to need new pages, as the write that failed may have. */
const PROBE: EventRow = { sessionKey: 0, version: 0, createdAt: 0, type: "moved", payload: " ".repeat(64 * 1024) };

/**
 * One writer, and a separate reader. On SQLite all users of a connection share its transaction:
 * overlapping writes would merge, and reads would see what is not committed.
 */
export class Database {
  private readonly turns = new KeyedQueue<"writer">();
  private lastWriteFailed = false;

  private constructor(
    readonly dialect: Dialect,
    private readonly reader: DataSource,
    private readonly writer: DataSource,
    private readonly logger: Logger,
  ) {}

  /** Creates or migrates the database as needed. */
  static async open(location: string, logger: Logger): Promise<Database> {
    const dialect = dialectFor(location);
    let writer: DataSource | undefined;
    try {
      writer = await openWriter(dialect);
      await inTransaction(dialect, writer, "write", (runner) => migrate(dialect, runner));
      return new Database(dialect, await dataSourceFor(dialect, "read").initialize(), writer, logger);
    } catch (error) {
      await writer?.destroy();
      // eslint-disable-next-line preserve-caught-error -- the driver's error may hold the URL, password and all
      throw new Error(`Cannot open the database ${dialect.label}: ${causeOf(error)}`);
    }
  }

  read<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    return work(this.reader.manager).catch((error) => this.fail(error));
  }

  /** Resolves once the transaction is on disk. */
  write<Result>(work: (runner: QueryRunner) => Promise<Result>): Promise<Result> {
    return this.turns.run("writer", async () => {
      try {
        const result = await inTransaction(this.dialect, this.writer, "write", work);
        this.lastWriteFailed = false;
        return result;
      } catch (error) {
        this.lastWriteFailed = true;
        return this.fail(error);
      }
    });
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
    return this.turns.run("writer", async () => {
      await this.reader.destroy();
      await this.writer.destroy();
    });
  }

  private fail(error: unknown): never {
    this.logger.error({ cause: causeOf(error) }, "The database failed");
    throw new Refusal("UNAVAILABLE", "The database is unavailable. Try again, with the same idempotencyKey.");
  }
}
