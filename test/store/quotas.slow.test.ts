import { Api } from "../support/api";
import { newDatabase } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, runCli, type Server } from "../support/server";

const MAX_SESSIONS = 5;
const MEGABYTE = 1024 * 1024;
const puzzle = { example: "claw-1" };

const codesOf = (replies: { errors?: { extensions: { code: string } }[] }[]) =>
  replies.map(({ errors }) => errors?.[0].extensions.code ?? "ok").sort();

async function twoServers(...flags: string[]) {
  const database = await newDatabase();
  return Promise.all(times(2, () => launch({ database, flags })));
}

describe("--max-sessions", () => {
  let servers: Server[];
  beforeAll(async () => {
    servers = await twoServers(
      "--max-sessions",
      `${MAX_SESSIONS}`,
      "--public-url",
      "https://puzzles.example",
      "--guests",
    );
  });

  test.each(["a player", "all guests"])("is exact for %s when two servers are asked at once", async (who) => {
    const token = who === "a player" ? await Api.of(servers[0]).newToken() : undefined;
    const replies = await Promise.all(
      times(30, (index) => Api.of(servers[index % 2], token).attempt("createSession", { puzzle })),
    );
    expect(codesOf(replies)).toEqual([...times(25, () => "LIMIT_EXCEEDED"), ...times(MAX_SESSIONS, () => "ok")]);
    expect(await Api.of(servers[0], token).call("sessions", {}, "totalCount")).toEqual({ totalCount: MAX_SESSIONS });
  });

  test("refuses forks and imports too, answers repeats, lets play go on, and is eased by a delete", async () => {
    const token = await Api.of(servers[0]).newToken();
    const [api, other] = servers.map((server) => Api.of(server, token));
    const [sessionId] = await Promise.all(times(MAX_SESSIONS - 1, () => api.create()));
    const last = await Promise.all(
      times(6, (index) => (index % 2 ? api : other).create(puzzle, { idempotencyKey: "last" })),
    );
    expect(new Set(last).size).toBe(1);

    const full = { code: "LIMIT_EXCEEDED", message: expect.stringContaining(`limit is ${MAX_SESSIONS}`) };
    expect(await api.refused("forkSession", { sessionId, idempotencyKey: "fork" })).toMatchObject(full);
    expect(await api.refused("importSession", await api.read(sessionId, "document"))).toMatchObject(full);
    expect(await api.create(puzzle, { idempotencyKey: "last" })).toBe(last[0]);
    await api.call("playScript", { sessionId });

    await other.call("deleteSession", { sessionId: last[0] });
    await api.call("forkSession", { sessionId, title: "The refusal used up no key", idempotencyKey: "fork" });
  });
});

test("--max-database-size stops aliased forks on every server, while reads, repeats and deletes go on", async () => {
  const servers = await twoServers("--max-database-size", "2");
  const [api, other] = servers.map((server) => Api.of(server));
  const script = { claw: { board: [[1]], moves: times(2_000, () => 1) } };
  const sessionId = await api.create(script, { title: "Long", idempotencyKey: "create" });
  await api.call("playScript", { sessionId, idempotencyKey: "play" });

  const forks = times(80, (index) => `fork${index}: forkSession(sessionId: "${sessionId}") { session { id } }`);
  const { data, errors } = await api.send(`mutation { ${forks.join(" ")} }`);
  const full = { code: "LIMIT_EXCEEDED", message: expect.stringContaining("limit is 2 MB") };
  expect(errors.at(-1)).toMatchObject({ message: full.message, extensions: { code: full.code } });
  const { bytes } = JSON.parse((await runCli(["stats", "--json", "--database", servers[0].database])).stdout);
  expect(bytes / MEGABYTE).toBeGreaterThanOrEqual(2);
  expect(bytes / MEGABYTE).toBeLessThan(2.4);

  for (const caller of [api, other]) {
    expect(await caller.refused("pickMove", { sessionId, column: 1 })).toMatchObject(full);
    expect(await caller.refused("createSession", { puzzle })).toMatchObject(full);
    expect(await caller.refused("createPlayer")).toMatchObject(full);
    expect(await caller.refused("renameSession", { sessionId, title: "Longer" })).toMatchObject(full);
    expect(await caller.create(script, { title: "Long", idempotencyKey: "create" })).toBe(sessionId);
    await caller.call("playScript", { sessionId, idempotencyKey: "play" });
    expect(await caller.read(sessionId, "state { moveCount }")).toEqual({ state: { moveCount: 2_000 } });
  }
  expect(await servers[0].health()).toBe(200);

  const made = Object.values<{ session: { id: string } }>(data).filter(Boolean);
  for (const { session } of made) await api.call("deleteSession", { sessionId: session.id });
  for (const caller of [api, other]) await eventually(() => caller.call("pickMove", { sessionId, column: 1 }));
});
