import { Socket } from "node:net";
import { crc32 } from "node:zlib";
import pg from "pg";
import type { DataSource, EntityManager } from "typeorm";
import type { Dialect, Fault, Purpose } from "../dialect";
import { APPEND } from "./appends";
import { PostgresChannel } from "./channel";

/** Any number will do, as long as every release uses the same one. */
const OUR_LOCKS = 388_353;

/**
 * In milliseconds, with 0 for none. PostgreSQL stops a statement before the client stops waiting for the `answer`,
 * so that none runs on unwanted. It ends a transaction that is left `idle`, which frees the locks of a frozen process.
 */
const TIMEOUTS = {
  serving: { statement: 3_000, lock: 3_000, idle: 5_000, answer: 4_000 },
  upkeep: { statement: 0, lock: 30_000, idle: 15_000, answer: 0 },
};

/** A generous guess at what a row takes with its index entries, in bytes, leaving out the puzzle. */
const ROW_BYTES = { event: 110, session: 600, receipt: 400, player: 350 };
const PUZZLES_MEASURED = 10_000;

export function postgresDialect(url: string, purpose: Purpose): Dialect {
  const timeout = purpose === "serving" ? TIMEOUTS.serving : TIMEOUTS.upkeep;
  const sockets = new Set<Socket>();
  const types = new pg.TypeOverrides();
  // Times and counts are bigint, which the driver would give as strings. They fit a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client: pg.ClientConfig = {
    connectionString: url,
    application_name: "puzzle-sessions",
    types,
    keepAlive: true,
    connectionTimeoutMillis: 3_000,
    query_timeout: timeout.answer,
    stream() {
      const socket: Socket = new Socket().once("close", () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  };
  const timeouts = (scope: "SESSION" | "LOCAL"): string =>
    `SET ${scope} statement_timeout = ${timeout.statement}; SET ${scope} lock_timeout = ${timeout.lock}`;
  // The driver's own option for this is sent on connecting, where PgBouncer refuses it.
  // A transaction pooler passes these on to its other clients, so a server that starts must not leave long ones.
  const onConnect = purpose === "migration" ? undefined : (pooled: pg.ClientBase) => pooled.query(timeouts("SESSION"));

  return {
    label: withoutSecrets(url),
    exists: () => true,
    // An idle connection that breaks is dropped by the pool; the failure that matters is the next statement's.
    connectionOptions: () => ({
      type: "postgres",
      driver: pg,
      extra: { ...client, onConnect },
      poolErrorHandler: () => {},
    }),
    prepareWriter: checkEncoding,

    begin: {
      // A stricter synchronous_commit than "on" is left alone.
      write: `BEGIN ISOLATION LEVEL READ COMMITTED; ${timeouts("LOCAL")};
        SET LOCAL idle_in_transaction_session_timeout = ${timeout.idle};
        SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`,
      read: `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${timeouts("LOCAL")}`,
    },
    // The settings that make a commit durable come with its BEGIN.
    append: { sql: APPEND, needsTransaction: true },
    lockOwners: (runner, owners) =>
      runner.query("SELECT pg_advisory_xact_lock($1, owner) FROM unnest(CAST($2 AS integer[])) AS owner", [
        OUR_LOCKS,
        owners.map((owner) => crc32(owner) | 0).sort((a, b) => a - b),
      ]),
    usedBytes,
    faultOf,

    dropDeadConnections(error) {
      // A live PostgreSQL would have answered, if only to stop the statement. When it has gone without a word,
      // as in a failover, the pool's other connections are dead too, and each would take as long to show it.
      if ((error as Error).message !== "Query read timeout") return;
      // The error tells the pools at once. They would hear of a plain close only after they had served more callers.
      for (const socket of sockets) socket.destroy(new Error("Another connection to PostgreSQL has gone silent."));
    },
    openChannel: (pool, logger) => new PostgresChannel(client, pool, logger),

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
      giveSpaceBack: (writer) => writer.query("VACUUM sessions, events, receipts"),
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

/** PostgreSQL tells how much of its files is free only through an extension, so this is reckoned from the rows. */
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
