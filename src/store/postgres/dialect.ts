import { Socket } from "node:net";
import { crc32 } from "node:zlib";
import pg from "pg";
import type { DataSource, EntityManager } from "typeorm";
import type { Access, Dialect, Fault, Purpose } from "../dialect";
import { APPEND } from "./appends";
import { PostgresChannel } from "./channel";

/** Any number will do, as long as every release uses the same one. */
const OUR_LOCKS = 388_353;

/**
 * In milliseconds, with 0 for none. PostgreSQL stops a statement before a server stops waiting for it, so that none
 * runs on unwanted. It ends a transaction that is left `idle`, which frees the locks of a frozen process.
 * A server's own deadline comes before `connect`, which is a plain timer that a busy event loop could run out.
 */
const TIMEOUTS = {
  serving: { statement: 3_000, lock: 3_000, idle: 5_000, connect: 30_000 },
  command: { statement: 0, lock: 30_000, idle: 15_000, connect: 3_000 },
};
const LIMITS = { reads: 10, seconds: 5 };

/** A generous guess at what a row takes with its index entries, in bytes, leaving out the puzzle. */
const ROW_BYTES = { event: 110, session: 600, receipt: 400, player: 350 };
const PUZZLES_MEASURED = 10_000;

export function postgresDialect(url: string, purpose: Purpose): Dialect {
  const timeout = TIMEOUTS[purpose];
  const timeouts = (scope: "SESSION" | "LOCAL"): string =>
    `SET ${scope} statement_timeout = ${timeout.statement}; SET ${scope} lock_timeout = ${timeout.lock}`;
  const types = new pg.TypeOverrides();
  // Times and counts are bigint, which the driver would give as strings. They fit a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client: pg.ClientConfig = {
    connectionString: url,
    application_name: "puzzle-sessions",
    types,
    keepAlive: true,
    connectionTimeoutMillis: timeout.connect,
  };

  const sockets = { read: new Set<Socket>(), write: new Set<Socket>() };
  function newSocket(access: Access): Socket {
    const socket: Socket = new Socket().once("close", () => sockets[access].delete(socket));
    sockets[access].add(socket);
    return socket;
  }

  let isBehindPooler = false;
  async function onConnect(connection: pg.ClientBase & { processID?: number }): Promise<void> {
    const { rows } = await connection.query<{ pid: number; standby: boolean }>(
      "SELECT pg_backend_pid() AS pid, pg_is_in_recovery() AS standby",
    );
    // A connection that was kept would stay there after the address had moved on, and read ever older data.
    if (rows[0].standby && purpose === "serving") throw new Error("it is a read-only standby. Name the primary.");
    // A pooler greets its client with a process id of its own, and may pass a session's settings on to other clients.
    if (rows[0].pid !== connection.processID) isBehindPooler = true;
    else await connection.query(timeouts("SESSION"));
  }

  return {
    label: withoutSecrets(url),
    exists: () => true,
    connectionOptions: (access) => ({
      type: "postgres",
      driver: pg,
      poolSize: LIMITS.reads,
      extra: { ...client, onConnect, stream: () => newSocket(access) },
      // An idle connection that breaks is dropped by the pool; the failure that matters is the next statement's.
      poolErrorHandler: () => {},
    }),
    prepareWriter: checkEncoding,

    limits: LIMITS,
    begin: {
      // A stricter synchronous_commit than "on" is left alone.
      write: `BEGIN ISOLATION LEVEL READ COMMITTED; ${timeouts("LOCAL")};
        SET LOCAL idle_in_transaction_session_timeout = ${timeout.idle};
        SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`,
      read: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${timeouts("LOCAL")}`,
    },
    // The settings that make a commit durable come with its BEGIN.
    append: { sql: APPEND, needsTransaction: true },
    skipLocked: "FOR UPDATE SKIP LOCKED",
    lockOwners: (runner, owners) =>
      runner.query("SELECT pg_advisory_xact_lock($1, owner) FROM unnest(CAST($2 AS integer[])) AS owner", [
        OUR_LOCKS,
        owners.map((owner) => crc32(owner) | 0).sort((a, b) => a - b),
      ]),
    usedBytes,
    faultOf,

    openChannel: (read, logger) => new PostgresChannel(client, read, logger),
    readsNeedTransaction: () => isBehindPooler,
    dropConnections(...accesses) {
      // The error tells the pools at once. They would hear of a plain close only after they had served more callers.
      const error = new Error("The connection was dropped after a failure.");
      for (const access of accesses) for (const socket of sockets[access]) socket.destroy(error);
    },

    upkeep: {
      listTables: "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
      lockSchema: (runner) => runner.query("SELECT pg_advisory_xact_lock($1)", [OUR_LOCKS]),
      lockSessions: (runner, keys) =>
        runner.query("SELECT FROM sessions WHERE key = ANY($1) ORDER BY key FOR UPDATE", [keys]),
      skipUsedKeys: (runner) =>
        runner.query("SELECT setval(pg_get_serial_sequence('sessions', 'key'), max(key)) FROM sessions"),
      diskBytes,
      prepareToShrink: () => Promise.resolve(),
      // VACUUM FULL would shrink the files further, but it locks out every server while it runs.
      giveSpaceBack: (_dialect, writer) => writer.query("VACUUM sessions, events, receipts"),
    },
  };
}

/** SQL_ASCII stores any bytes as they come, so it holds every title too. */
async function checkEncoding(writer: DataSource): Promise<void> {
  const [{ server_encoding: encoding }] = await writer.query<{ server_encoding: string }[]>("SHOW server_encoding");
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Error(
    `its encoding, ${encoding}, cannot hold every title. Make a database with ENCODING 'UTF8' TEMPLATE template0, ` +
      'and move any data there with "puzzle-sessions copy".',
  );
}

function faultOf({ code = "" }: NodeJS.ErrnoException): Fault {
  // These are a unique violation, a corrupt table and a corrupt index.
  if (["23505", "XX001", "XX002"].includes(code)) return "damage";
  // These classes blame the statement or its values, but for 42501, which is a right that was taken away.
  return /^(0A|21|22|23|42|54|P0)/.test(code) && code !== "42501" ? "bug" : "outage";
}

async function diskBytes(manager: EntityManager): Promise<number> {
  const [{ bytes }] = await manager.query<{ bytes: number }[]>(
    `SELECT CAST(sum(pg_total_relation_size(CAST(name AS regclass))) AS bigint) AS bytes
     FROM unnest(ARRAY['players', 'sessions', 'events', 'receipts']) AS name`,
  );
  return bytes;
}

/** PostgreSQL tells how much of its files is free only through an extension, so this is estimated from the rows. */
async function usedBytes(manager: EntityManager, matters = 0): Promise<number> {
  const onDisk = await diskBytes(manager);
  if (onDisk < matters) return onDisk;
  const [{ bytes }] = await manager.query<{ bytes: number }[]>(
    `WITH held AS (SELECT count(*) AS sessions, coalesce(sum(version), 0) AS events FROM sessions),
     puzzles AS (
       SELECT (SELECT pg_column_size(payload) FROM events WHERE session_key = key AND version = 1) AS bytes
       FROM sessions WHERE key % (SELECT sessions / ${PUZZLES_MEASURED} + 1 FROM held) = 0
     )
     SELECT CAST(
       events * ${ROW_BYTES.event}
       + sessions * (${ROW_BYTES.session} + (SELECT coalesce(avg(bytes), 0) FROM puzzles))
       + (SELECT count(*) FROM receipts) * ${ROW_BYTES.receipt}
       + (SELECT count(*) FROM players) * ${ROW_BYTES.player}
     AS bigint) AS bytes FROM held`,
  );
  return Math.min(onDisk, bytes);
}

function withoutSecrets(url: string): string {
  // A password with an unescaped "/", "?" or "#" spills into the rest of the URL, so all before the last "@" goes.
  const afterCredentials = url.includes("@") ? url.slice(url.lastIndexOf("@") + 1) : url.slice(url.indexOf("//") + 2);
  return /[?&]password=.*@/i.test(url) ? "postgres://…" : `postgres://${afterCredentials.split("?")[0]}`;
}
