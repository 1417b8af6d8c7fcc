// One quick pass over what an operator relies on. The slow tests here try each part in depth, with two servers.
import { listPlayers, readStats } from "../../src/store/operator/listings";
import { Maintenance } from "../../src/store/operator/maintenance";
import type { Amount } from "../../src/store/selection";
import { Api } from "../support/api";
import { sql } from "../support/database";
import { eventually, times } from "../support/helpers";
import { runCli } from "../support/server";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer({ flags: ["--no-sign-up", "--max-sessions", "2", "--max-database-size", "0.5"] });

const addPlayer = async () =>
  (await Maintenance.run(server.database, (maintenance) => maintenance.addPlayers(["Ann"])))[0];
const expectRevoked = (token: string) =>
  eventually(async () =>
    expect(await Api.of(server, token).refused("viewer")).toMatchObject({ code: "UNAUTHENTICATED" }),
  );

test("a player who was added can replace their token, and is removed with their sessions", async () => {
  expect(await api.refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });
  const { player, token } = await addPlayer();
  const { token: next } = await Api.of(server, token).call("replaceToken", {}, "token");
  await Api.of(server, token).create();
  await Api.of(server, next).create();
  await expectRevoked(token);
  expect(await listPlayers(server.database)).toMatchObject([{ id: player.id, name: "Ann", sessions: 2, events: 2 }]);
  const { stdout } = await runCli(["sessions", "--player", player.id, "--database", server.database]);
  expect(stdout).toMatch(/^name +kind +score .*\n(Ann +CLAW +0 .*\n){2}$/);

  const batches: Amount[] = [];
  await Maintenance.run(server.database, async (maintenance) => {
    for await (const batch of maintenance.removePlayer(player.id)) batches.push(batch);
  });
  await expectRevoked(next);
  expect(batches).toEqual([{ sessions: 2, events: 2 }]);
  expect(await readStats(server.database)).toMatchObject({ players: 0, sessions: 0 });
});

test("damage after the part of a log that the server remembers is refused by name, and can be deleted", async () => {
  const sessionId = await api.create();
  await sql(server.database, `UPDATE sessions SET version = 2 WHERE id = '${sessionId}'`);
  expect(await api.refused("undo", { sessionId })).toMatchObject({ code: "DATA_DAMAGED", sessionId, version: 2 });
  expect(await api.call("deleteSession", { sessionId })).toBe(sessionId);
});

test("both quotas refuse, and prune makes room", async () => {
  const [sessionId] = await Promise.all(times(2, () => api.create()));
  expect(await api.refused("forkSession", { sessionId })).toMatchObject({ code: "LIMIT_EXCEEDED", limit: 2 });

  const player = Api.of(server, (await addPlayer()).token);
  const move = { sessionId: await player.create(), column: 1 };
  await api.call("play", { sessionId, moves: times(19_999, () => "1") });
  expect(await player.refused("pickMove", move)).toMatchObject({ code: "LIMIT_EXCEEDED", limit: 0.5 });

  const pruned = await runCli([
    "prune",
    "--guests-only",
    "--idle-days",
    "0",
    "--yes",
    "--json",
    "--database",
    server.database,
  ]);
  expect(JSON.parse(pruned.stdout)).toMatchObject({ sessions: 2, deleted: true });
  await eventually(() => player.call("pickMove", move));
});
