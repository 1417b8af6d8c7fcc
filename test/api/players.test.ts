import { Api, watch } from "../support/api";
import { dump } from "../support/database";
import { eventually, times } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { overHttp, overSocket, post, rawSocket, socketClient, transports } from "../support/transports";

/** Every mutation that changes a session, with an example that it can succeed on. */
const CHANGES = {
  applyRequest: ["warehouse-1", { request: "A" }],
  pickMove: ["claw-1", { column: 1 }],
  stepWalk: ["walk-1", {}],
  play: ["claw-1", { moves: ["1"] }],
  playScript: ["claw-1", {}],
  undo: ["claw-1", {}],
  redo: ["claw-1", {}],
  renameSession: ["claw-1", { title: "Mine" }],
  deleteSession: ["claw-1", {}],
} as const;
const CREATIONS = ["createSession", "forkSession", "importSession"];

const servers: Record<string, Server> = {};
const tokens: Record<string, string | undefined> = { guest: undefined, stranger: "no-such-token" };

beforeAll(async () => {
  servers.local = await launch();
  servers.public = await launch({
    database: servers.local.database,
    flags: ["--public-url", "https://puzzles.example"],
  });
  tokens.owner = await Api.of(servers.local).newToken();
  tokens.other = await Api.of(servers.public).newToken();
});

const documents: Record<string, string> = {};

/** At version 4, with a move to undo and one to redo. */
async function sessionOf(who: string, example: string): Promise<string> {
  const api = Api.of(servers.local, tokens[who]);
  const document = documents[example];
  if (document) return (await api.call("importSession", { document }, "session { id }")).session.id;

  const sessionId = await api.create({ example });
  await api.call("playScript", { sessionId, count: 2 });
  documents[example] = (await api.call("undo", { sessionId }, "session { document }")).session.document;
  return sessionId;
}

const outcomeOf = ({ errors }: { errors?: { extensions: { code: string } }[] }) => errors?.[0].extensions.code ?? "ok";

test("the cases below cover every mutation", async () => {
  const { data } = await overHttp(servers.local.url)('{ __type(name: "Mutation") { fields { name } } }');
  expect(data.__type.fields.map(({ name }) => name).sort()).toEqual(
    [...Object.keys(CHANGES), ...CREATIONS, "joinSession", "createPlayer", "replaceToken"].sort(),
  );
});

describe.each(transports)("over %s", (_, connect) => {
  describe.each([
    ["local", "owner", { owner: "ok", guest: "ok" }],
    ["local", "other", { owner: "FORBIDDEN", guest: "ok" }],
    ["local", "guest", { owner: "FORBIDDEN", guest: "ok" }],
    ["local", "stranger", { owner: "UNAUTHENTICATED", guest: "UNAUTHENTICATED" }],
    ["public", "owner", { owner: "ok", guest: "FORBIDDEN" }],
    ["public", "other", { owner: "FORBIDDEN", guest: "FORBIDDEN" }],
    ["public", "guest", { owner: "UNAUTHENTICATED", guest: "UNAUTHENTICATED" }],
    ["public", "stranger", { owner: "UNAUTHENTICATED", guest: "UNAUTHENTICATED" }],
  ])("on a %s server, the %s", (mode, who, outcomes) => {
    let api: Api;
    beforeAll(() => (api = new Api(connect(servers[mode].url, tokens[who]))));

    test.each(Object.entries(outcomes))("changing a session of the %s is %s", async (whose, outcome) => {
      for (const [mutation, [example, args]] of Object.entries(CHANGES)) {
        const sessionId = await sessionOf(whose, example);
        if (who !== "stranger") expect(await api.read(sessionId, "editable")).toEqual({ editable: outcome === "ok" });
        expect([mutation, outcomeOf(await api.attempt(mutation, { sessionId, ...args }))]).toEqual([mutation, outcome]);
        const after = await Api.of(servers.local).read(sessionId, "version title");
        expect(after?.version === 4 && after.title === null).toBe(outcome !== "ok");
      }
    });

    const making = who === "owner" || who === "other" ? "ok" : outcomes.guest;
    test(`making and listing sessions is ${making}`, async () => {
      const sessionId = await sessionOf("owner", "claw-1");
      const argsOf = {
        createSession: { puzzle: { example: "claw-1" } },
        forkSession: { sessionId },
        importSession: await Api.of(servers.local).read(sessionId, "document"),
      };
      for (const mutation of CREATIONS) {
        const made = await api.attempt(mutation, argsOf[mutation], "session { id }");
        const listed = await api.attempt("sessions", { first: 100 }, "nodes { id }");
        expect([outcomeOf(made), outcomeOf(listed)]).toEqual([making, making]);
        if (made.errors) continue;
        expect(listed.data.sessions.nodes).toContainEqual(made.data[mutation].session);
        expect(listed.data.sessions.nodes.some(({ id }) => id === sessionId)).toBe(who === "owner");
      }
      expect(outcomeOf(await api.attempt("createPlayer"))).toBe(who === "stranger" ? "UNAUTHENTICATED" : "ok");
    });
  });
});

test("access is checked before the key and the version", async () => {
  const call = { sessionId: await sessionOf("owner", "claw-1"), idempotencyKey: "k", expectedVersion: 4 };
  await Api.of(servers.local, tokens.owner).call("undo", call);
  expect(await Api.of(servers.local, tokens.other).refused("undo", call)).toMatchObject({ code: "FORBIDDEN" });
});

test("a guest of a public server may watch a player's session", async () => {
  const seen = watch(servers.public.url, await sessionOf("owner", "claw-1"));
  await eventually(() => expect(seen.changes).toEqual([{ event: { version: 4 } }]));
});

test("while guests are off, a player may still read and fork a guest's session", async () => {
  const api = Api.of(servers.public, tokens.other);
  const sessionId = await sessionOf("guest", "claw-1");
  const { message } = await api.refused("deleteSession", { sessionId });
  expect(message).toMatch(/a guest's.*forkSession/);
  expect(await api.call("forkSession", { sessionId }, "session { editable }")).toEqual({ session: { editable: true } });
});

test.each(["token", "authToken"])("a socket's parameter %s names its player", async (name) => {
  const connectionParams = { [name]: tokens.owner };
  const replies = socketClient(servers.local.url, undefined, { connectionParams }).iterate({
    query: "{ viewer { id } }",
  });
  const viewer = await Api.of(servers.local, tokens.owner).call("viewer", {}, "id");
  expect((await replies.next()).value).toEqual({ data: { viewer } });
});

test("a token names its player wherever it is sent, and is neither stored nor logged", async () => {
  const { player, token } = await Api.of(servers.public).call("createPlayer", {}, "token player { id createdAt }");
  const query = "{ viewer { id createdAt } }";
  const overPost = await post(servers.local.url, { query }, { authorization: `bearer  ${token}` });
  expect(await overPost.json()).toEqual({ data: { viewer: player } });
  const { messages, subscribe } = await rawSocket(servers.local.url, { headers: { authorization: `Bearer ${token}` } });
  subscribe("1", query);
  await eventually(() => expect(messages[0].payload).toEqual({ data: { viewer: player } }));

  expect(await Api.of(servers.public).call("viewer")).toBeNull();
  expect(
    JSON.stringify(await dump(servers.local.database)) + servers.local.output() + servers.public.output(),
  ).not.toContain(token);
});

test.each([
  { Authorization: "Bearer unknown" },
  { headers: { authorization: "Bearer unknown" } },
  { authorization: 7 },
  { token: "unknown" },
  { authToken: "unknown" },
])("a socket with the parameters %j is no guest", async (connectionParams) => {
  const replies = socketClient(servers.local.url, undefined, { connectionParams }).iterate({
    query: "{ viewer { id } }",
  });
  await expect(replies.next()).rejects.toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
});

test("moves sent without waiting on a new player's socket apply in the order sent", async () => {
  const columns = times(30, (index) => index + 1);
  for (let round = 0; round < 10; round++) {
    const token = await Api.of(servers.public).newToken();
    // Made on the other server, so that this one has yet to look the token up.
    const sessionId = await Api.of(servers.public, token).create({ claw: { board: [columns] } });
    const api = new Api(overSocket(servers.local.url, token));
    const changes = await Promise.all(
      columns.map((column) => api.call("pickMove", { sessionId, column }, "event { version }")),
    );
    expect(changes.map(({ event }) => event.version - 1)).toEqual(columns);
  }
});
