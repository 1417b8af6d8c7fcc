import { Api, watch } from "../support/api";
import { crashLoop } from "../support/crash-loop";
import { sql } from "../support/database";
import { eventually } from "../support/helpers";
import { launch, runCli } from "../support/server";
import { findBinaries, startPostgres } from "./start-postgres";

// These stop PostgreSQL, so they need one of their own even when TEST_DATABASE_URL is given.
(findBinaries() ? describe : describe.skip)("with a PostgreSQL that fails", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres.remove());

  const LISTENERS = "FROM pg_stat_activity WHERE application_name = 'puzzle-sessions listener' AND query <> ''";
  const cutListeners = () => sql(postgres.url, `SELECT pg_terminate_backend(pid) ${LISTENERS}`);
  const twoServers = () => Promise.all([launch({ database: postgres.url }), launch({ database: postgres.url })]);

  test("two servers lose nothing through kills, cut listeners and restarts of the database", async () => {
    const servers = await twoServers();
    await crashLoop(
      servers.map(({ url }) => url),
      async (progress) => {
        for (let round = 0; round < 4; round++) {
          await progress();
          servers[round % 2] = await servers[round % 2].restart("SIGKILL");
          await progress();
          await eventually(async () => expect(await cutListeners()).not.toEqual([]));
          await progress();
          await postgres.crash();
          await postgres.start();
        }
        await progress();
      },
    );
    await Promise.all(servers.map((server) => server.kill()));
  }, 240_000);

  test("while it is down callers get UNAVAILABLE, and afterwards servers and subscriptions carry on unaided", async () => {
    const [a, b] = await twoServers();
    const api = Api.of(a);
    const move = { sessionId: await api.create(), column: 1, idempotencyKey: "k" };
    const seen = watch(b.url, move.sessionId);
    await eventually(() => expect(seen.changes).toHaveLength(1));

    await postgres.crash();
    const whileDown = [await api.refused("pickMove", move), await api.refused("sessions"), await a.health()];
    const unstarted = await runCli(["--port", "0", "--database", postgres.url]);
    await postgres.start();
    expect(whileDown).toMatchObject([{ code: "UNAVAILABLE" }, { code: "UNAVAILABLE" }, 503]);
    expect(unstarted).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*Cannot open the database.*\n$/) });

    await api.call("pickMove", move);
    await eventually(() => expect(seen).toEqual({ changes: [{ event: { version: 1 } }, { event: { version: 2 } }] }));
    await eventually(async () => expect(await sql(postgres.url, `SELECT pid ${LISTENERS}`)).toHaveLength(2));
    expect(await a.health()).toBe(200);
    expect(a.output() + b.output() + unstarted.stderr).not.toContain("not-for-logs");
  });
});
