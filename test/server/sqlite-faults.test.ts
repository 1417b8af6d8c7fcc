import { randomUUID } from "node:crypto";
import { refusalIn, watch } from "../support/api";
import { dump, holdWrites } from "../support/database";
import { eventually, range, times } from "../support/helpers";
import { metricsOf, WITH_METRICS } from "../support/metrics";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer({ probed: true, flags: WITH_METRICS });
const scripted = { claw: { board: [[1]], moves: times(5_000, () => 1) } };

test("commits go through a write-ahead log that is synced in full", async () => {
  expect(await server.ask("onWriter", "PRAGMA journal_mode")).toEqual([{ journal_mode: "wal" }]);
  expect(await server.ask("onWriter", "PRAGMA synchronous")).toEqual([{ synchronous: 2 }]);
  expect(await server.ask("onWriter", "PRAGMA fullfsync")).toEqual([{ fullfsync: 1 }]);
});

describe.each([false, true])(
  "a failure at each statement of a commit (SQLite rolling back by itself: %s)",
  (rollsBack) => {
    test.each([
      ["playScript", (sessionId) => ({ sessionId, count: 3, idempotencyKey: randomUUID() })],
      ["forkSession", (sessionId) => ({ sessionId, idempotencyKey: randomUUID() })],
      ["renameSession", (sessionId) => ({ sessionId, title: "New" })],
      ["deleteSession", (sessionId) => ({ sessionId })],
      ["createPlayer", () => ({})],
    ])("of %s stores and sends nothing", async (mutation, argsFor) => {
      const sessionId = await api.create();
      const seen = watch(server.url, sessionId);
      const args = argsFor(sessionId);
      const before = await dump(server.database);

      await eventually(() => expect(seen.changes).toHaveLength(1));
      let failures = 0;
      for (;;) {
        await server.ask("failStatement", failures + 1, rollsBack);
        const reply = await api.attempt(mutation, args);
        if (!reply.errors) break;
        failures++;
        expect(refusalIn(reply)).toMatchObject({ code: "UNAVAILABLE" });
        expect(await dump(server.database)).toEqual(before);
        expect(await api.read(sessionId, "version title")).toEqual({ version: 1, title: null });
        expect(seen).toEqual({ changes: [{ event: { version: 1 } }] });
      }
      await server.ask("failStatement", 0, false);
      expect(failures).toBeGreaterThan(0);
      expect(await dump(server.database)).not.toEqual(before);
    });
  },
);

test("a move is not acknowledged while a failed write has left its transaction open", async () => {
  const sessionId = await api.create();
  await server.ask("failCommitAndRollback");
  expect(await api.refused("renameSession", { sessionId, title: "Lost" })).toMatchObject({ code: "UNAVAILABLE" });
  expect(await api.refused("pickMove", { sessionId, column: 1 })).toMatchObject({ code: "UNAVAILABLE" });

  await api.call("pickMove", { sessionId, column: 1 });
  expect(await api.read(sessionId, "version title")).toEqual({ version: 2, title: null });
});

test("a lone statement that fails at its last row stores nothing", async () => {
  const sessionId = await api.create();
  const before = await dump(server.database);
  await server.ask(
    "onWriter",
    "CREATE TEMP TRIGGER fault BEFORE INSERT ON receipts BEGIN SELECT RAISE(ABORT, 'no'); END",
  );
  expect(await api.refused("playScript", { sessionId, idempotencyKey: "k" })).toMatchObject({
    code: "INTERNAL_SERVER_ERROR",
  });
  await server.ask("onWriter", "DROP TRIGGER fault");
  expect(await dump(server.database)).toEqual(before);
});

test("writes that arrive during a commit share the next", async () => {
  const ids = await Promise.all(times(10, () => api.create()));
  const commits = async () => (await metricsOf(server)).commit_events_count;
  const before = await commits();
  const release = await holdWrites(server.database);
  const moves = Promise.all(ids.map((sessionId) => api.call("pickMove", { sessionId, column: 1 })));
  // These are sent after the moves, so by their end the moves are waiting.
  for (const id of ids.slice(0, 3)) await api.read(id, "version");
  await release();
  await moves;
  expect((await commits()) - before).toBeLessThanOrEqual(2);
});

test.each([{}, { kind: "CLAW" }])("listing by %j searches an index, sorts nothing and reads no log", async (filter) => {
  const after = (await api.call("sessions", { first: 1 }, "pageInfo { endCursor }")).pageInfo.endCursor;
  await server.ask("statements");
  await api.call("sessions", filter, "totalCount nodes { id title updatedAt }");
  await api.call("sessions", { ...filter, after }, "nodes { id }");

  // The rest are the polls of earlier tests' subscriptions.
  const statements = (await server.ask("statements")).filter((sql) => !sql.includes(" IN ("));
  expect(statements).not.toEqual([]);
  for (const sql of statements) {
    const plan = await server.ask("onWriter", `EXPLAIN QUERY PLAN ${sql}`);
    expect(plan.map(({ detail }) => detail)).toEqual([
      expect.stringMatching(
        filter.kind
          ? /INDEX sessions_by_owner_and_kind \(owner=\? AND kind=\?/
          : /INDEX sessions_by_owner\w* \(owner=\?/,
      ),
    ]);
  }
});

// This is last because it stores thousands of events, which would slow every later `dump`.
test("on a full disk nothing partial is stored or sent, health fails, and all is well once there is room", async () => {
  const sessionId = await api.create(scripted);
  const seen = watch(server.url, sessionId);
  const before = await dump(server.database);
  const call = { sessionId, idempotencyKey: "k" };

  await server.ask("onWriter", "PRAGMA max_page_count = 1");
  for (let tries = 0; tries < 3; tries++) {
    expect(await api.refused("playScript", call)).toMatchObject({
      code: "UNAVAILABLE",
      message: expect.not.stringContaining("SQLITE"),
    });
  }
  expect([await server.health(), await dump(server.database)]).toEqual([503, before]);
  expect(await api.read(sessionId, "version")).toEqual({ version: 1 });
  await eventually(() => expect(seen.changes).toHaveLength(1));
  expect(server.output()).toContain("SQLITE_FULL");

  await server.ask("onWriter", "PRAGMA max_page_count = 1000000");
  expect(await server.health()).toBe(200);
  await api.call("playScript", call);
  expect((await dump(server.database)).events).toHaveLength(before.events.length + 5_000);
  await eventually(() => expect(seen.changes.map(({ event }) => event.version)).toEqual(range(1, 5_001)));
});
