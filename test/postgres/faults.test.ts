import { Client } from "pg";
import { Api, watch } from "../support/api";
import { newDatabase, sql } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, runCli } from "../support/server";
import { startRelay } from "./relay";

test.each(["read", "write"])("after a silent failover, one %s fails and the dead connections all go", async (first) => {
  const relay = await startRelay(await newDatabase());
  const server = await launch({ database: relay.url });
  const api = Api.of(server);
  const move = { sessionId: await api.create(), column: 1 };
  const readInParallel = () => Promise.all(times(20, () => api.read(move.sessionId, "version")));
  await eventually(async () => (await readInParallel(), expect(relay.connections()).toBeGreaterThan(4)));

  relay.failOver();
  const refusal = await (first === "read" ? api.refused("sessions") : api.refused("pickMove", move));
  expect(refusal).toMatchObject({ code: "UNAVAILABLE" });
  const seen = watch(server.url, move.sessionId, { afterVersion: 0 });
  await api.call("pickMove", move);
  expect([await readInParallel(), await server.health()]).toEqual([times(20, () => ({ version: 2 })), 200]);
  await eventually(() => expect(seen.changes).toHaveLength(2));
  await server.kill();
  relay.close();
});

test("PostgreSQL itself stops the statements that a server gives up on", async () => {
  const server = await launch();
  const api = Api.of(server);
  const sessionId = await api.create();
  await sql(
    server.database,
    `CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(60); RETURN NULL; END';
     CREATE TRIGGER dawdle BEFORE INSERT ON events EXECUTE FUNCTION dawdle()`,
  );
  const locker = new Client(server.database);
  await locker.connect();
  await locker.query("BEGIN; LOCK TABLE players");

  const refusals = await Promise.all([
    api.refused("pickMove", { sessionId, column: 1 }),
    Api.of(server, "token").refused("viewer"),
  ]);
  const { rows: running } = await locker.query(
    "SELECT query FROM pg_stat_activity WHERE datname = current_database() AND wait_event IN ('PgSleep', 'relation')",
  );
  await locker.end();
  expect([refusals, running]).toMatchObject([[{ code: "UNAVAILABLE" }, { code: "UNAVAILABLE" }], []]);
});

test("a database that is read-only is refused in one line", async () => {
  const { database, kill } = await launch();
  await kill();
  await sql(database, `ALTER DATABASE ${new URL(database).pathname.slice(1)} SET default_transaction_read_only = on`);
  expect(await runCli(["--port", "0", "--database", database])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*Cannot open the database.*read-only.*\n$/),
  });
});
