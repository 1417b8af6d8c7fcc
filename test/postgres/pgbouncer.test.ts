import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Client } from "pg";
import { Api, watch } from "../support/api";
import { newDatabase, newFolder, sql } from "../support/database";
import { eventually, range, times } from "../support/helpers";
import { launch, runCli } from "../support/server";
import { freePort } from "./start-postgres";

const program = [...process.env.PATH.split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);
const NOTICE = "behind a transaction pooler";
const stops: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

async function startPgBouncer(database: string, settings: string) {
  const { hostname, port: postgresPort, username, password, pathname } = new URL(database);
  const [folder, port] = [newFolder(), await freePort()];
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
pooled = host=${hostname} port=${postgresPort || 5432} dbname=${pathname.slice(1)} user=${username} password='${password}'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
default_pool_size = 30
${settings}`,
  );
  // PgBouncer refuses to run as root.
  const user = process.getuid?.() === 0 ? ["--user", "nobody"] : [];
  const child = spawn(program, [...user, "pgbouncer.ini"], { cwd: folder });
  const exited = once(child, "exit");
  stops.push(() => (child.kill("SIGKILL"), exited));
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await eventually(() => expect(log).toContain("process up"));
  return { url: `postgres://anyone@127.0.0.1:${port}/pooled`, log: () => log };
}

async function serve(database: string) {
  const server = await launch({ database });
  stops.push(server.kill);
  return server;
}

(program || process.env.CI ? describe : describe.skip)("through PgBouncer", () => {
  test.each([0, 1])("in transaction mode (round robin: %i) all is heard and nothing sticks", async (roundRobin) => {
    const database = await newDatabase();
    const pooler = await startPgBouncer(database, `pool_mode = transaction\nserver_round_robin = ${roundRobin}`);
    const onEachBackend = (query: string) => Promise.all(times(8, () => sql(pooler.url, `${query}, pg_sleep(0.2)`)));
    await onEachBackend("SELECT 1");
    // The one that connects directly sends notifications, which a LISTEN that was left behind would get.
    const [a, b, direct] = await Promise.all([pooler.url, pooler.url, database].map(serve));
    await eventually(() => expect([a, b].map((server) => server.output().includes(NOTICE))).toEqual([true, true]));

    const sessionId = await Api.of(a).create();
    const seen = watch(b.url, sessionId, { afterVersion: 0 });
    await Promise.all(
      times(60, (index) => Api.of([a, b, direct][index % 3]).call("pickMove", { sessionId, column: 1 })),
    );
    await eventually(() => expect(seen.changes.map(({ event }) => event.version)).toEqual(range(1, 61)));
    expect(pooler.log()).not.toContain("WARNING");

    expect(await runCli(["player", "add", "--database", pooler.url])).toMatchObject({ code: 0 });
    const leftBehind = await onEachBackend(
      `SELECT EXISTS (SELECT pg_listening_channels()) AS listens, 
         current_setting('lock_timeout') AS lock, current_setting('statement_timeout') AS statement`,
    );
    expect(leftBehind.flat()).toMatchObject(times(8, () => ({ listens: false, lock: "0", statement: "0" })));
  });

  test("in transaction mode PostgreSQL still stops a read that the server gives up on", async () => {
    const database = await newDatabase();
    const server = await serve((await startPgBouncer(database, "pool_mode = transaction")).url);
    const locker = new Client(database);
    await locker.connect();
    stops.push(() => locker.end());
    await locker.query("BEGIN; LOCK TABLE players");
    expect(await Api.of(server, "token").refused("viewer")).toMatchObject({ code: "UNAVAILABLE" });
    expect(
      (await locker.query("SELECT FROM pg_locks WHERE NOT granted AND relation = 'players'::regclass")).rows,
    ).toEqual([]);
  });

  test("in session mode a server listens as it does without", async () => {
    const database = await newDatabase();
    const pooler = await startPgBouncer(database, "pool_mode = session");
    const server = await serve(pooler.url);
    const listeners = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND application_name LIKE '% listener' AND query ~ '^(LISTEN|SELECT$)'`;
    await eventually(async () => expect(await sql(database, listeners)).toHaveLength(1));
    expect(server.output()).not.toContain(NOTICE);
  });
});
