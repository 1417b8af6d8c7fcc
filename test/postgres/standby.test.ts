import { Api, watch } from "../support/api";
import { sql } from "../support/database";
import { eventually } from "../support/helpers";
import { launch, runCli, type Server } from "../support/server";
import { startRelay } from "./relay";
import { findBinaries, startPostgres } from "./start-postgres";

type Postgres = Awaited<ReturnType<typeof startPostgres>>;

const PLAYED = "version state { playedMoves }";
const HEARD = "event { version ... on DollPicked { column } }";

// These stop PostgreSQL, so they need their own even when TEST_DATABASE_URL is given.
(findBinaries() ? describe : describe.skip)("with a standby", () => {
  let primary: Postgres;
  let standby: Postgres;
  let address: Awaited<ReturnType<typeof startRelay>>;
  let servers: Server[] = [];
  let a: Api;
  let b: Api;

  beforeAll(async () => {
    primary = await startPostgres();
    standby = await startPostgres(primary.url);
    address = await startRelay(primary.url);
    servers = await Promise.all([launch({ database: address.url }), launch({ database: address.url })]);
    [a, b] = servers.map((server) => Api.of(server));
  });

  afterAll(async () => {
    await Promise.all(servers.map((server) => server.kill()));
    address?.close();
    await Promise.all([primary?.remove(), standby?.remove()]);
  });

  async function standbyCatchesUp() {
    const [{ lsn }] = await sql(primary.url, "SELECT pg_current_wal_lsn() AS lsn");
    await eventually(async () =>
      expect(await sql(standby.url, `SELECT WHERE pg_last_wal_replay_lsn() >= '${lsn}'`)).toHaveLength(1),
    );
  }

  test("a server that was sent to the standby follows the address back, while its callers keep retrying", async () => {
    const move = { sessionId: await a.create(), column: 1, idempotencyKey: "k" };
    await standbyCatchesUp();
    address.pointAt(standby.url);
    await sql(
      primary.url,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'puzzle-sessions%'",
    );
    await eventually(async () => {
      expect(await a.refused("pickMove", move)).toMatchObject({ code: "UNAVAILABLE" });
      expect(servers[0].output()).toContain("read-only standby");
    });

    address.pointAt(primary.url);
    await eventually(() => a.call("pickMove", move));
    expect(await a.read(move.sessionId, "version")).toEqual({ version: 2 });
    expect(await sql(standby.url, "SELECT FROM pg_stat_activity WHERE application_name = 'puzzle-sessions'")).toEqual(
      [],
    );
  });

  test("a command can read the standby", async () => {
    await a.create();
    await standbyCatchesUp();
    expect(await runCli(["sessions", "--database", standby.url])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("CLAW"),
    });
  });

  describe("that is promoted one move behind", () => {
    const ids = { played: "", overtaken: "", undone: "", watched: "", replaced: "", keyed: "" };
    let lostId: string;
    let seen: ReturnType<typeof watch>;
    let seenReplaced: ReturnType<typeof watch>;

    beforeAll(async () => {
      for (const name of Object.keys(ids)) {
        ids[name] = await a.create();
        await a.call("pickMove", { sessionId: ids[name], column: 1 });
      }
      await standbyCatchesUp();
      await standby.crash();

      // Both servers have each lost move in memory.
      for (const sessionId of Object.values(ids)) {
        await a.call("pickMove", { sessionId, column: 2, idempotencyKey: "lost" });
        await b.read(sessionId, PLAYED);
      }
      lostId = await a.create({ example: "walk-1" });
      await b.read(lostId, PLAYED);
      seen = watch(servers[1].url, ids.watched, { selection: HEARD });
      seenReplaced = watch(servers[1].url, ids.replaced, { selection: HEARD });
      for (const { changes } of [seen, seenReplaced]) {
        await eventually(() => expect(changes).toEqual([{ event: { version: 3, column: 2 } }]));
      }

      await primary.crash();
      await standby.start();
      await standby.promote();
      servers.push(await launch({ database: standby.url }));
      await Api.of(servers[2]).call("pickMove", { sessionId: ids.replaced, column: 5 });
      address.pointAt(standby.url);
      for (const server of servers) await eventually(async () => expect(await server.health()).toBe(200));
    });

    const expectOnBoth = async (id: string, version: number, playedMoves: string[]) => {
      for (const api of [a, b]) expect(await api.read(id, PLAYED)).toEqual({ version, state: { playedMoves } });
    };

    test("a move is answered with what was stored", async () => {
      const { session } = await a.call("play", { sessionId: ids.played, moves: ["5"] }, `session { ${PLAYED} }`);
      expect(session).toEqual({ version: 3, state: { playedMoves: ["1", "5"] } });
      await expectOnBoth(ids.played, 3, ["1", "5"]);
    });

    test("a server that looks only after the log has grown past its memory has none of the lost move", async () => {
      await a.call("play", { sessionId: ids.overtaken, moves: ["5", "4"] });
      await b.call("pickMove", { sessionId: ids.overtaken, column: 3 });
      await expectOnBoth(ids.overtaken, 5, ["1", "5", "4", "3"]);
    });

    test("the one move that is left is undone once, and the log stays whole", async () => {
      const sessionId = ids.undone;
      await a.call("undo", { sessionId });
      expect(await b.refused("undo", { sessionId })).toMatchObject({ code: "ILLEGAL_MOVE" });
      expect(await a.refused("undo", { sessionId })).toMatchObject({ code: "ILLEGAL_MOVE" });
      await expectOnBoth(sessionId, 3, []);
      expect(await runCli(["sessions", "--database", standby.url])).toMatchObject({ code: 0, stderr: "" });
    });

    test("a subscriber whose event was lost is told, and can resume from the version it is given", async () => {
      const conflict = { code: "VERSION_CONFLICT", reason: "EVENTS_LOST", currentVersion: 2 };
      await eventually(() => expect(seen.errors).toMatchObject([{ extensions: conflict }]));
      await a.call("play", { sessionId: ids.watched, moves: ["5"] });
      const resumed = watch(servers[1].url, ids.watched, { afterVersion: 2, selection: HEARD });
      await eventually(() => expect(resumed).toEqual({ changes: [{ event: { version: 3, column: 5 } }] }));
    });

    test("a subscriber is told even where another event has already taken the lost one's version", async () => {
      await eventually(() => expect(seenReplaced.errors).toMatchObject([{ extensions: { reason: "EVENTS_LOST" } }]));
      expect(seenReplaced.changes).toHaveLength(1);
    });

    test("the lost move is stored anew when it is sent again with its key", async () => {
      await a.call("pickMove", { sessionId: ids.keyed, column: 2, idempotencyKey: "lost" });
      expect(await sql(standby.url, `SELECT version FROM sessions WHERE id = '${ids.keyed}'`)).toEqual([
        { version: 3 },
      ]);
    });

    test("a lost session is gone, though both servers remember it", async () => {
      for (const api of [a, b]) {
        expect(await api.refused("stepWalk", { sessionId: lostId, steps: 1 })).toMatchObject({ code: "NOT_FOUND" });
      }
    });
  });
});
