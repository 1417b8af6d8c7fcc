import type { Logger } from "pino";
import type { DataSource, DataSourceOptions, EntityManager, QueryRunner } from "typeorm";
import type { PostgresChannel } from "./postgres/channel";
import type { FileWatch } from "./sqlite/file-watch";
import type { Headroom } from "./sqlite/headroom";

export type Access = "read" | "write";

/** A server gives up on a statement or a lock within seconds. An operator's command, or a migration, may take long. */
export type Purpose = "serving" | "command";

/**
 * Why the database's work failed. An outage would fail any other work too, and leaves the outcome of a write unknown.
 * Damage is in the rows that this work met, and a bug is ours. Neither has stored anything.
 */
export type Fault = "outage" | "damage" | "bug";

export type Read = <Result>(work: (manager: EntityManager) => Promise<Result>) => Promise<Result>;

/** What differs between SQLite and PostgreSQL while a database is being served. */
export interface Dialect {
  /** Names the database in messages. It never holds a password. */
  readonly label: string;
  readonly upkeep: Upkeep;
  /** Gives false only where opening it for writing would create it. */
  exists(): boolean;
  connectionOptions(access: Access): DataSourceOptions;
  /** Refuses a database that cannot serve, and makes commits durable. Call it once the database is known to be ours. */
  prepareWriter(writer: DataSource): Promise<void>;

  /** How many reads a server runs at once, and how long it waits for a read or a write that has started. */
  readonly limits: { readonly reads: number; readonly seconds: number };
  /** The SQL that begins a transaction. In one that only reads, every read sees the same moment. */
  readonly begin: Record<Access, string>;
  /** Stores each of a JSON list of appends that is neither stale, repeated nor blocked, and gives its id and title. */
  readonly append: { readonly sql: string; readonly needsTransaction: boolean };
  /** Ends a SELECT, so that it locks its rows and leaves out those that something else has locked. */
  readonly skipLocked: string;
  /** Keeps others from giving these owners a session, or removing them. Call it before any session is locked. */
  lockOwners(runner: QueryRunner, owners: readonly string[]): Promise<void>;
  /**
   * What its data takes, leaving out the room that deleted rows have left for new ones.
   * An answer below `matters` may be too high, where that makes it much cheaper.
   */
  usedBytes(manager: EntityManager, matters?: number): Promise<number>;
  /** Judges the error of a statement that failed. */
  faultOf(error: NodeJS.ErrnoException): Fault;

  // Only a SQLite file has these two.
  /** Call it before the first connection is made, and close it after the last is closed. */
  watchFiles?(): FileWatch;
  readonly headroom?: Headroom;

  // Only PostgreSQL has these.
  openChannel?(read: Read, logger: Logger): PostgresChannel;
  /** Whether a read gets its timeouts only from a transaction. It is known once a connection has been made. */
  readsNeedTransaction?(): boolean;
  /** Closes these connections at once, so that the next statement gets a new one. */
  dropConnections?(...accesses: Access[]): void;
}

/** What differs between them for migrations and the operator's commands. */
export interface Upkeep {
  /** The SQL that gives one `name` for each table. */
  readonly listTables: string;
  /** Keeps other servers from migrating until the transaction ends. */
  lockSchema(runner: QueryRunner): Promise<void>;
  /** Locks in the order of the keys, so that two transactions cannot wait for each other. */
  lockSessions(runner: QueryRunner, keys: readonly number[]): Promise<void>;
  /** Makes new sessions take keys above those that were inserted explicitly. */
  skipUsedKeys(runner: QueryRunner): Promise<void>;
  diskBytes(manager: EntityManager): Promise<number>;
  /** Does whatever `giveSpaceBack` needs that would keep a server waiting. It is quick once it has been done. */
  prepareToShrink(writer: DataSource): Promise<void>;
  /** Works in steps that keep no server waiting long. */
  giveSpaceBack(dialect: Dialect, writer: DataSource, onStep: (step: string) => void): Promise<void>;
}
