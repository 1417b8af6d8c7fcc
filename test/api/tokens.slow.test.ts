import { Api, watch } from "../support/api";
import { dump, newDatabase } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, runCli, type Server } from "../support/server";
import { overSocket } from "../support/transports";

let database: string;
let open: Server;
let closed: Server;

const player = (...args: string[]) => runCli(["player", ...args, "--database", database]);
const replace = async (server: Server, token: string) =>
  (await Api.of(server, token).call("replaceToken", {}, "token")).token as string;
const outcomeOf = async (api: Api) => (await api.attempt("viewer")).errors?.[0].extensions.code ?? "ok";

/** Makes both servers remember the token, over HTTP and on a socket, and gives a check that all of that has ended. */
async function useEverywhere(token: string) {
  const sessionId = await Api.of(open).create();
  const apis = [open, closed].flatMap((server) => [Api.of(server, token), new Api(overSocket(server.url, token))]);
  const watchers = [open, closed].map(({ url }) => watch(url, sessionId, { token }));
  expect(await Promise.all(apis.map(outcomeOf))).toEqual(times(4, () => "ok"));
  await eventually(() => expect(watchers.map(({ changes }) => changes.length)).toEqual([1, 1]));
  return () =>
    eventually(async () => {
      expect(await Promise.all(apis.map(outcomeOf))).toEqual(times(4, () => "UNAUTHENTICATED"));
      expect(watchers).toMatchObject(times(2, () => ({ errors: [{ extensions: { code: "UNAUTHENTICATED" } }] })));
    });
}

let first: { id: string; token: string };

beforeAll(async () => {
  database = await newDatabase();
  first = JSON.parse((await player("add", "--json")).stdout);
  [open, closed] = await Promise.all([launch({ database }), launch({ database, flags: ["--no-sign-up"] })]);
});

test("with sign-up closed, only a player who was added can get in", async () => {
  expect(await Api.of(closed).refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });
  expect(await Api.of(closed, first.token).refused("createPlayer")).toMatchObject({ code: "FORBIDDEN" });
  expect(await Api.of(closed, first.token).call("viewer", {}, "id")).toEqual({ id: first.id });
});

test("a guest has no token to replace", async () => {
  expect(await Api.of(open).refused("replaceToken")).toMatchObject({ code: "UNAUTHENTICATED" });
});

test("the old token works until the new one is used, and then fails on every server and socket", async () => {
  const old = await Api.of(open).newToken();
  const sessionId = await Api.of(open, old).create();
  const dropped = await replace(open, old);
  const next = await replace(closed, old);
  const expectEnded = await useEverywhere(old);
  expect(await outcomeOf(Api.of(open, dropped))).toBe("UNAUTHENTICATED");

  await Promise.all([open, closed].map((server) => Api.of(server, next).call("pickMove", { sessionId, column: 1 })));
  await expectEnded();
  const kept = JSON.stringify(await dump(database)) + open.output() + closed.output();
  for (const token of [old, dropped, next]) expect(kept).not.toContain(token);
});

test("a token that has just ended cannot get a new one, even from a server that has yet to notice", async () => {
  const leaked = await Api.of(open).newToken();
  await Api.of(closed, leaked).call("viewer");
  await Api.of(open, await replace(open, leaked)).call("viewer");
  expect(await Api.of(closed, leaked).refused("replaceToken")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await outcomeOf(Api.of(open, leaked))).toBe("UNAUTHENTICATED");
});

test("a reset ends the token and its unused replacement, and the new token has the sessions", async () => {
  const sessionId = await Api.of(open, first.token).create();
  const unused = await replace(open, first.token);
  const expectEnded = await useEverywhere(first.token);

  const [, id, token] = /^id +(\S+)\ntoken +(\S+)\n$/.exec((await player("reset", first.id)).stdout);
  await expectEnded();
  expect([id, await outcomeOf(Api.of(open, unused))]).toEqual([first.id, "UNAUTHENTICATED"]);
  expect(await Api.of(closed, token).call("sessions", {}, "nodes { id }")).toEqual({ nodes: [{ id: sessionId }] });
});

test("a player is listed, and is removed with all that they hold, even while they go on creating", async () => {
  const created = await Api.of(open).call("createPlayer", {}, "token player { id name createdAt }");
  const { id } = created.player;
  const api = Api.of(open, created.token);
  const expectEnded = await useEverywhere(created.token);
  const { players, ...others } = await dump(database);
  const sessionId = await api.create(undefined, { idempotencyKey: "create" });
  await api.call("playScript", { sessionId, idempotencyKey: "play" });
  const seen = watch(closed.url, sessionId);

  const [list, unconfirmed] = await Promise.all([player("list", "--json"), player("remove", id)]);
  const listed = list.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(listed).toHaveLength(players.length);
  expect(listed).toContainEqual({
    ...created.player,
    lastActiveAt: (await api.read(sessionId, "updatedAt")).updatedAt,
    sessions: 1,
    events: 9,
  });
  expect(unconfirmed).toMatchObject({ code: 1, stderr: expect.stringMatching(/1 session with 9 events.*--yes/) });

  const removal = player("remove", id, "--yes");
  await eventually(async () => {
    const { errors } = await api.attempt("createSession", { puzzle: { example: "claw-1" } });
    expect(errors).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
  });
  expect(await removal).toMatchObject({ code: 0 });
  await expectEnded();
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
  expect(await dump(database)).toEqual({ ...others, players: players.filter((row) => row.id !== id) });
});

test("the guests are no player to remove", async () => {
  expect(await player("remove", "guest", "--yes")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*There is no player "guest".*\n$/),
  });
});
