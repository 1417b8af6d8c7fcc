import type { Logger } from "pino";
import type { DataSource, DataSourceOptions, QueryRunner } from "typeorm";

export type Access = "read" | "write";

/** All that differs between SQLite and PostgreSQL, for one database. */
export interface Dialect {
  /** Names the database in messages. It never holds a password. */
  readonly label: string;
  /** False only where opening it for writing would create it. */
  exists(): boolean;
  connectionOptions(access: Access): DataSourceOptions;
  /** Makes commits durable. It may write, so it waits until the database is known to be ours. */
  prepareWriter(writer: DataSource): Promise<void>;

  readonly sql: {
    readonly beginWrite: string;
    /** Begins a transaction in which every read sees the same moment. */
    readonly beginSnapshot: string;
    /** Gives one `name` for each table. */
    readonly listTables: string;
  };
  /** Keeps other servers from migrating until the transaction ends. */
  lockSchema(runner: QueryRunner): Promise<void>;
  /** Locks in the order of the keys, so that two servers' commits cannot wait for each other. */
  lockSessions(runner: QueryRunner, keys: readonly number[]): Promise<void>;
  /** Makes new sessions take keys above those that were inserted explicitly. */
  skipUsedKeys(runner: QueryRunner): Promise<void>;
  /** Sees to it that a transaction whose rollback failed is never committed. */
  abandon(runner: QueryRunner): Promise<void>;

  openChannel(onChange: (keys: readonly number[]) => void, logger: Logger): ChangeChannel;
}

/** Tells the other servers which sessions changed. It only saves them waiting for their poll, so it may lose news. */
export interface ChangeChannel {
  announce(keys: readonly number[]): void;
  close(): Promise<void>;
}
