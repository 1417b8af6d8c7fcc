import pg from "pg";
import type { Dialect } from "./dialect";
import { PostgresChannel } from "./postgres-channel";

/** Any number will do, as long as every release uses the same one. */
const SCHEMA_LOCK = 388_353;

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  // Times and counts are bigint, which the driver would give as strings. They fit a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const client: pg.ClientConfig = {
    connectionString: url,
    application_name: "puzzle-sessions",
    types,
    keepAlive: true,
    connectionTimeoutMillis: 3_000,
    query_timeout: 4_000,
  };

  return {
    label: withoutSecrets(url),
    exists: () => true,
    // An idle connection that breaks is dropped by the pool; the failure that matters is the next statement's.
    connectionOptions: () => ({ type: "postgres", driver: pg, extra: client, poolErrorHandler: () => {} }),
    prepareWriter: () => Promise.resolve(),

    sql: {
      // The timeout frees the locks of a server that froze. A stricter synchronous_commit than "on" is left alone.
      beginWrite: `BEGIN ISOLATION LEVEL READ COMMITTED;
        SET LOCAL idle_in_transaction_session_timeout = '15s';
        SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`,
      beginSnapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
      listTables: "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()",
    },
    lockSchema: (runner) => runner.query("SELECT pg_advisory_xact_lock($1)", [SCHEMA_LOCK]),
    lockSessions: (runner, keys) =>
      runner.query("SELECT FROM sessions WHERE key = ANY($1) ORDER BY key FOR UPDATE", [keys]),
    skipUsedKeys: (runner) =>
      runner.query("SELECT setval(pg_get_serial_sequence('sessions', 'key'), max(key)) FROM sessions"),
    async abandon(runner) {
      const connection = await (runner.connect() as Promise<pg.Client>).catch(() => undefined);
      void connection?.end();
    },

    openChannel: (onChange, logger) => new PostgresChannel(client, onChange, logger),
  };
}

function withoutSecrets(url: string): string {
  // A password with an unescaped "/", "?" or "#" spills into the rest of the URL, so all before the last "@" goes.
  const afterCredentials = url.includes("@") ? url.slice(url.lastIndexOf("@") + 1) : url.slice(url.indexOf("//") + 2);
  return /[?&]password=.*@/i.test(url) ? "postgres://…" : `postgres://${afterCredentials.split("?")[0]}`;
}
