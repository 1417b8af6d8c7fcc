import { existsSync, statSync } from "node:fs";
import { Maintenance } from "../../src/store/operator/maintenance";
import { Api, watch } from "../support/api";
import { dump, newSqliteFile, sql } from "../support/database";
import { quietCopy } from "../support/fixtures";
import { eventually, times } from "../support/helpers";
import { runCli } from "../support/server";
import { sharedServer } from "../support/shared-server";

const DAY_MS = 24 * 60 * 60 * 1_000;
const { server, api } = sharedServer();

async function run(...args: string[]) {
  const { code, stdout } = await runCli([...args, "--json", "--database", server.database]);
  expect(code).toBe(0);
  return JSON.parse(stdout);
}

const age = (days: number, where: string) =>
  sql(server.database, `UPDATE sessions SET updated_at = ${Date.now() - days * DAY_MS} WHERE ${where}`);

async function fork(sessionId: string, hundreds: number) {
  const forks = times(100, (index) => `fork${index}: forkSession(sessionId: "${sessionId}") { __typename }`);
  const replies = await Promise.all(times(hundreds, () => api.send(`mutation { ${forks.join(" ")} }`)));
  expect(replies.flatMap(({ errors = [] }) => errors)).toEqual([]);
}

beforeEach(async () => {
  for (const table of ["sessions", "events", "receipts"]) await sql(server.database, `DELETE FROM ${table}`);
});

test("prune takes what stats shows and is idle, only with --yes, and ends its subscriptions", async () => {
  const { player, token } = await api.call("createPlayer", {}, "token player { id }");
  const [players, recent] = [await Api.of(server, token).create(), await api.create()];
  await Api.of(server, token).call("playScript", { sessionId: players });
  await age(29, `id = '${recent}'`);
  await age(31, `id = '${players}'`);
  const withoutIdle = await dump(server.database);
  const idle = await api.create(undefined, { idempotencyKey: "create" });
  await api.call("pickMove", { sessionId: idle, column: 1, idempotencyKey: "move" });
  await age(31, `id = '${idle}'`);
  const seen = watch(server.url, idle);
  const before = await dump(server.database);

  const [stats, preview] = await Promise.all([run("stats"), run("prune", "--idle-days", "30")]);
  expect(stats).toMatchObject({
    players: 1,
    sessions: 3,
    events: 12,
    owners: [
      { owner: player.id, sessions: 1, events: 9 },
      { owner: "guest", sessions: 2, events: 3 },
    ],
  });
  expect([preview, await dump(server.database)]).toEqual([{ sessions: 2, events: 11, deleted: false }, before]);

  expect(await run("prune", "--idle-days", "30", "--guests-only", "--yes")).toMatchObject({ sessions: 1, events: 2 });
  expect(await dump(server.database)).toEqual(withoutIdle);
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
  expect(await api.refused("pickMove", { sessionId: idle, column: 1 })).toMatchObject({ code: "NOT_FOUND" });
});

test("a session that changes after prune has found it stays", async () => {
  await fork(await api.create(), 3);
  const [moved, renamed] = [await api.create(), await api.create()];
  await age(2, "true");

  const deleted = await Maintenance.run(server.database, async (maintenance) => {
    let total = 0;
    for await (const { sessions } of maintenance.deleteSessions({ changedBefore: Date.now() - DAY_MS })) {
      if (total === 0) {
        await api.call("pickMove", { sessionId: moved, column: 1 });
        await api.call("renameSession", { sessionId: renamed, title: "In use" });
      }
      total += sessions;
    }
    return total;
  });
  const { sessions, events } = await dump(server.database);
  expect([deleted, sessions.map(({ id }) => id), events.length]).toEqual([301, [moved, renamed], 3]);
});

test("the space comes back, and the sessions that stay are untouched", async () => {
  const sessionId = await api.create({ claw: { board: [[1]], moves: times(30, () => 1) } });
  await api.call("playScript", { sessionId });
  await fork(sessionId, 8);
  const large = await api.create({ claw: { board: times(100, () => times(100, () => 7)) } });
  const idle = `key % 2 = 0 AND id <> '${large}'`;
  await age(2, idle);
  const kept = `SELECT * FROM sessions JOIN events ON session_key = key WHERE NOT (${idle}) ORDER BY key, events.version`;
  const [rows, before] = [await sql(server.database, kept), await run("stats")];

  const pruned = await run("prune", "--idle-days", "1", "--yes");
  expect(await sql(server.database, kept)).toEqual(rows);
  expect((await run("stats")).bytes).toBeLessThan(0.7 * before.bytes);
  if (!existsSync(server.database)) return;

  const fresh = newSqliteFile();
  await quietCopy(server.database, fresh);
  expect(statSync(server.database).size).toBeLessThan(1.2 * statSync(fresh).size);
  expect(statSync(`${server.database}-wal`).size).toBe(0);
  expect(pruned.diskBytes).toBeLessThan(0.7 * pruned.diskBytesBefore);
});

test.each([
  [["stats"], /does not exist/],
  [["prune", "--idle-days", "1", "--yes"], /does not exist/],
  [["prune", "--idle-days", "-1", "--yes"], /--idle-days must be/],
  [["prune", "--idle-days", "", "--yes"], /--idle-days must be/],
])("%j is refused, and makes no database", async (args, pattern) => {
  const database = newSqliteFile();
  expect(await runCli(["--database", database, ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(pattern),
  });
  expect(existsSync(database)).toBe(false);
});
