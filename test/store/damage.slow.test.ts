import { Api, watch } from "../support/api";
import { dump, newSqliteFile, sql } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, runCli, type Server } from "../support/server";

const set = (assignment: string) => `UPDATE events SET ${assignment}`;
const CLAW = '{"format":1,"kind":"CLAW","input":';

/** What is done to which event, of a session that has played three scripted moves and undone one. */
const DAMAGE: [name: string, example: string, version: number, statement: string][] = [
  ["a payload that is not JSON", "claw-1", 3, set("payload = '{'")],
  ["a payload that is two values", "claw-1", 2, set("payload = '1,2'")],
  ["an empty payload", "claw-1", 5, set("payload = ''")],
  ["a gap", "claw-1", 3, "DELETE FROM events"],
  ["a lost first event", "claw-1", 1, "DELETE FROM events"],
  ["a lost last event", "claw-1", 5, "DELETE FROM events"],
  ["an unknown type", "claw-1", 2, set("type = 'teleported'")],
  ["a type with a comma", "claw-1", 2, set("type = 'moved,moved'")],
  ["a second beginning", "claw-1", 4, set("type = 'created'")],
  ["a time out of range", "claw-1", 2, set("created_at = 9000000000000000")],
  ["a column off the board", "claw-1", 4, set("payload = '99'")],
  ["a request that is none", "warehouse-1", 2, set(`payload = '"AB"'`)],
  ["a step off the outline", "walk-1", 3, set(`payload = '{"direction":"UP","steps":40}'`)],
  ["an undo of more than was played", "claw-1", 5, set("payload = '4'")],
  ["a puzzle that is null", "claw-1", 1, set("payload = 'null'")],
  ["a ragged board", "claw-1", 1, set(`payload = '${CLAW}{"board":[[1],[1,2]],"moves":[]}}'`)],
  ["a board of letters", "claw-1", 1, set(`payload = '${CLAW}{"board":[["a"]],"moves":[]}}'`)],
  ["another kind of puzzle", "walk-1", 1, set(`payload = '${CLAW}{"board":[[1]],"moves":[]}}'`)],
];

const ids = new Map<string, string>();
let healthy: string;
let server: Server;
let api: Api;
let listing: { code: number; stdout: string; stderr: string };
let copy: { file: string; code: number; stderr: string; rows: object };

beforeAll(async () => {
  server = await launch();
  api = Api.of(server);
  healthy = await api.create();
  for (const [name, example, version, statement] of DAMAGE) {
    const sessionId = await api.create({ example });
    await api.call("playScript", { sessionId, count: 3 });
    await api.call("undo", { sessionId });
    await sql(
      server.database,
      `${statement} WHERE version = ${version} AND session_key = (SELECT key FROM sessions WHERE id = '${sessionId}')`,
    );
    ids.set(name, sessionId);
  }
  const file = newSqliteFile();
  const [restarted, copied] = await Promise.all([
    server.restart(),
    runCli(["copy", "--from", server.database, "--to", file]),
  ]);
  listing = await runCli(["sessions", "--json", "--database", server.database]);
  server = restarted;
  copy = { file, ...copied, rows: await dump(server.database) };
});

test("copy keeps every row, damaged or not, names no healthy session, and has a status of its own", async () => {
  expect([copy.code, await dump(copy.file)]).toEqual([2, copy.rows]);
  expect(copy.stderr.trim().split("\n")).toHaveLength(DAMAGE.length);
});

test("sessions names the same ones, and lists the healthy one", () => {
  expect([listing.code, listing.stderr, JSON.parse(listing.stdout).id]).toEqual([2, copy.stderr, healthy]);
});

test.each(DAMAGE)("%s is named, fails that session alone, and can be deleted", async (name, _example, version) => {
  const sessionId = ids.get(name);
  const damaged = { code: "DATA_DAMAGED", sessionId, version };
  const seen = watch(server.url, sessionId);
  expect(await api.refused("session", { id: sessionId }, "state { score }")).toMatchObject(damaged);
  for (const mutation of ["undo", "forkSession"])
    expect(await api.refused(mutation, { sessionId })).toMatchObject(damaged);
  await eventually(() => expect(seen).toMatchObject({ changes: [], errors: [{ extensions: damaged }] }));
  await eventually(() => expect(server.output()).toContain(`"sessionId":"${sessionId}","version":${version}`));
  expect(copy.stderr).toContain(`Event ${version} of session ${sessionId} is damaged`);

  await api.call("pickMove", { sessionId: healthy, column: 1 });
  expect([await server.health(), await api.call("deleteSession", { sessionId })]).toEqual([200, sessionId]);
});

test("a stray event fails its own session's moves and not those beside them, and a fork plays on", async () => {
  const [sessionId, ...others] = await Promise.all(times(11, () => api.create()));
  await sql(
    server.database,
    `INSERT INTO events SELECT key, 2, 1, 'moved', '1' FROM sessions WHERE id = '${sessionId}'`,
  );
  for (let round = 0; round < 5; round++) {
    const [refusal] = await Promise.all([
      api.refused("pickMove", { sessionId, column: 1 }),
      ...others.map((id) => api.call("pickMove", { sessionId: id, column: 1 })),
    ]);
    expect(refusal).toMatchObject({ code: "DATA_DAMAGED", sessionId, version: 2 });
  }
  expect(await runCli(["copy", "--from", server.database, "--to", newSqliteFile()])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Event 2 of session ${sessionId} is damaged`),
  });
  const { session } = await api.call("forkSession", { sessionId }, "session { id }");
  await api.call("pickMove", { sessionId: session.id, column: 1 });
  expect(await server.health()).toBe(200);
});

test("stray events under the next unused keys fail no creation, join no session, and are kept", async () => {
  const last = await api.create();
  const strays = "SELECT version FROM events WHERE created_at = 1 AND payload = '5'";
  await sql(
    server.database,
    `INSERT INTO events SELECT key + 1, 1, 1, 'moved', '5' FROM sessions WHERE id = '${last}'
     UNION ALL SELECT key + 2, 2, 1, 'moved', '5' FROM sessions WHERE id = '${last}'`,
  );
  for (const sessionId of [await api.create(), ...(await Promise.all(times(3, () => api.create())))]) {
    const { session } = await api.call("pickMove", { sessionId, column: 1 }, "session { state { playedMoves } }");
    expect(session.state.playedMoves).toEqual(["1"]);
  }
  expect(await sql(server.database, strays)).toHaveLength(2);
});
