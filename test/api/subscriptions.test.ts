import { Api, watch } from "../support/api";
import { eventually, range, times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";
import { overSocket, rawSocket } from "../support/transports";

const { server, api } = sharedServer();
const versionsOf = ({ changes }) => changes.map(({ event }) => event.version);

test.each([
  [null, 3],
  [0, 1],
  [2, 3],
  [3, 4],
])("after version %s, a subscriber gets every event from %d", async (afterVersion, first) => {
  const sessionId = await api.create();
  await api.call("playScript", { sessionId, count: 2 });
  const seen = watch(server.url, sessionId, { afterVersion });
  await eventually(() => expect(versionsOf(seen)).toEqual(range(first, 3)));
  await api.call("playScript", { sessionId });
  await api.call("undo", { sessionId });
  await eventually(() => expect(versionsOf(seen)).toEqual(range(first, 10)));
});

test("subscribers who join during play miss nothing", async () => {
  const sessionId = await api.create();
  const subscribers = [];
  for (const version of range(1, 30)) {
    subscribers.push(watch(server.url, sessionId, { afterVersion: version }));
    await api.call("pickMove", { sessionId, column: 1 });
  }
  await eventually(() => expect(subscribers.map(versionsOf)).toEqual(range(2, 31).map((first) => range(first, 31))));
});

test("subscribers with one query each get their own `editable`, and the present title", async () => {
  const token = await api.newToken();
  const owner = Api.of(server, token);
  const sessionId = await owner.create({ example: "claw-1" }, { title: "Old" });
  const first = async (as?: string) => {
    const { changes } = watch(server.url, sessionId, { token: as, selection: "session { editable title }" });
    return eventually(() => changes[0].session);
  };
  expect([await first(token), await first()]).toEqual([true, false].map((editable) => ({ editable, title: "Old" })));
  await owner.call("renameSession", { sessionId, title: "New" });
  expect(await first()).toEqual({ editable: false, title: "New" });
});

test("a subscription ends with NOT_FOUND when its session is deleted", async () => {
  const sessionId = await api.create();
  const seen = watch(server.url, sessionId);
  await eventually(() => expect(seen.changes).toHaveLength(1));
  await api.call("deleteSession", { sessionId });
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
});

test.each([
  ["unknown", null, "NOT_FOUND"],
  [undefined, 2, "BAD_USER_INPUT"],
  [undefined, -1, "BAD_USER_INPUT"],
])("watching session %s after version %s is %s", async (id, afterVersion, code) => {
  const seen = watch(server.url, id ?? (await api.create()), { afterVersion });
  await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code } }]));
});

test("a socket takes 100 subscriptions, and survives the refusal of one more and a syntax error", async () => {
  const query = `subscription { sessionChanged(sessionId: "${await api.create()}") { event { version } } }`;
  const { socket, messages, subscribe } = await rawSocket(server.url);
  times(101, (index) => subscribe(`${index}`, query));
  subscribe("broken", "subscription {");
  await eventually(() => expect(messages).toHaveLength(102));
  const errors = messages
    .filter(({ type }) => type === "error")
    .map(({ id, payload }) => [id, payload[0].extensions.code]);
  expect(Object.fromEntries(errors)).toEqual({ 100: "LIMIT_EXCEEDED", broken: "GRAPHQL_PARSE_FAILED" });

  socket.send(JSON.stringify({ id: "0", type: "complete" }));
  subscribe("again", query);
  await eventually(() => expect(messages.at(-1)).toMatchObject({ id: "again", type: "next" }));
});

test("a subscription sent over HTTP is told where to go", async () => {
  const { errors } = await api.send(`subscription { sessionChanged(sessionId: "x") { event { version } } }`);
  expect(errors).toMatchObject([
    { message: expect.stringContaining("WebSocket"), extensions: { code: "BAD_REQUEST" } },
  ]);
});

test.each([
  'subscription { sessionChanged(sessionId: "x") @skip(if: true) { __typename } }',
  'subscription ($on: Boolean!) { ...F @include(if: $on) } fragment F on Subscription { sessionChanged(sessionId: "x") { __typename } }',
])("a subscription whose field may be left out is invalid (%#)", async (query) => {
  const { errors } = await overSocket(server.url)(query, { on: true });
  expect(errors).toMatchObject([
    { message: expect.stringContaining("no directives"), extensions: { code: "GRAPHQL_VALIDATION_FAILED" } },
  ]);
});
