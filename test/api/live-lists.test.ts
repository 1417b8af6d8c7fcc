import { Api, subscribe } from "../support/api";
import { eventually, times } from "../support/helpers";
import { launch, type Server } from "../support/server";
import { sharedServer } from "../support/shared-server";

const { server, api: guest } = sharedServer();
let other: Server;
beforeAll(async () => (other = await launch({ database: server.database })));

const latest = (seen, expected) => eventually(() => expect(seen.changes.at(-1)).toEqual(expected));

describe.each([
  ["the same server", () => server],
  ["another server", () => other],
])("with changes made on %s", (_, changedOn) => {
  test("sessionsUpdated follows creations, moves, renames and deletions, and only the caller's", async () => {
    const token = await guest.newToken();
    const player = Api.of(changedOn(), token);
    const seen = subscribe(server.url, "sessionsUpdated(first: 1) { totalCount nodes { title version } }", token);
    await latest(seen, { totalCount: 0, nodes: [] });

    await guest.create();
    const sessionId = await player.create(undefined, { title: "A" });
    const second = await player.create(undefined, { title: "B" });
    await latest(seen, { totalCount: 2, nodes: [{ title: "B", version: 1 }] });
    await player.call("pickMove", { sessionId, column: 1 });
    await latest(seen, { totalCount: 2, nodes: [{ title: "A", version: 2 }] });
    await player.call("renameSession", { sessionId, title: "C" });
    await latest(seen, { totalCount: 2, nodes: [{ title: "C", version: 2 }] });
    await player.call("deleteSession", { sessionId: second });
    await latest(seen, { totalCount: 1, nodes: [{ title: "C", version: 2 }] });
  });

  test("participantsUpdated follows joins, moves and leaving, and ends when its session is deleted", async () => {
    const token = await guest.newToken();
    const [teacher, student] = [token, await guest.newToken()].map((as) => Api.of(changedOn(), as));
    const sessionId = await teacher.create();
    const field = `participantsUpdated(sessionId: "${sessionId}") { nodes { name session { state { moveCount } } } }`;
    const seen = subscribe(server.url, field, token);
    await latest(seen, { nodes: [] });

    const { id } = (await student.call("joinSession", { sessionId, name: "Ann" }, "session { id }")).session;
    await latest(seen, { nodes: [{ name: "Ann", session: { state: { moveCount: 0 } } }] });
    await student.call("playScript", { sessionId: id });
    await latest(seen, { nodes: [{ name: "Ann", session: { state: { moveCount: 8 } } }] });
    await student.call("deleteSession", { sessionId: id });
    await latest(seen, { nodes: [] });
    await teacher.call("deleteSession", { sessionId });
    await eventually(() => expect(seen.errors).toMatchObject([{ extensions: { code: "NOT_FOUND" } }]));
  });
});

test("a filtered list is sent only when it changes, and quick changes arrive as one", async () => {
  const token = await guest.newToken();
  const player = Api.of(server, token);
  const sessionId = await player.create(undefined, { title: "Wanted" });
  const seen = subscribe(server.url, 'sessionsUpdated(kind: CLAW, search: "want") { nodes { version } }', token);
  const all = subscribe(server.url, "sessionsUpdated { totalCount }", token);
  await latest(seen, { nodes: [{ version: 1 }] });

  await player.create({ example: "walk-1" }, { title: "Wanted" });
  await player.create(undefined, { title: "Other" });
  await latest(all, { totalCount: 3 });
  await Promise.all(times(50, () => player.call("pickMove", { sessionId, column: 1 })));
  await latest(seen, { nodes: [{ version: 51 }] });
  const versions = seen.changes.map(({ nodes }) => nodes[0].version);
  expect(versions).toEqual([...new Set(versions)]);
  expect(versions.length).toBeLessThan(25);
});

test("a player who joins on two servers at once gets one session", async () => {
  const sessionId = await Api.of(server, await guest.newToken()).create();
  const token = await guest.newToken();
  const joins = times(6, (index) => Api.of(index % 2 ? server : other, token));
  const replies = await Promise.all(joins.map((player) => player.call("joinSession", { sessionId }, "session { id }")));
  expect(new Set(replies.map(({ session }) => session.id)).size).toBe(1);
});

test("the subscriptions refuse what the queries do", async () => {
  const sessionId = await Api.of(server, await guest.newToken()).create();
  const refused = [
    subscribe(server.url, `participantsUpdated(sessionId: "${sessionId}") { totalCount }`, await guest.newToken()),
    subscribe(server.url, 'participantsUpdated(sessionId: "unknown") { totalCount }'),
    subscribe(server.url, "sessionsUpdated(first: 101) { totalCount }"),
  ];
  await eventually(() =>
    expect(refused.map(({ errors }) => errors?.[0].extensions.code)).toEqual([
      "FORBIDDEN",
      "NOT_FOUND",
      "LIMIT_EXCEEDED",
    ]),
  );
});

test("sessions that are deleted while their page is being read do not spoil it", async () => {
  const token = await guest.newToken();
  // They are made elsewhere, so that this server has to read their logs.
  const ids = await Promise.all(times(100, () => Api.of(other, token).create()));
  const player = Api.of(server, token);
  const listing = player.attempt("sessions", { first: 100 }, "nodes { id state { score } }");
  await Promise.all(ids.slice(0, 20).map((sessionId) => player.call("deleteSession", { sessionId })));

  const { data, errors } = await listing;
  expect(errors).toBeUndefined();
  expect(data.sessions.nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(ids.slice(20)));
});
