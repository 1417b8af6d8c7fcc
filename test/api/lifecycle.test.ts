import { Api } from "../support/api";
import { dump } from "../support/database";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

test("a fork has the moves in effect, which can be undone, and nothing to redo", async () => {
  const sessionId = await api.create({ example: "claw-1" }, { title: "Parent" });
  await api.call("playScript", { sessionId, count: 5 });
  await api.call("undo", { sessionId, count: 2 });
  const fork = async (args: object) =>
    (await api.call("forkSession", { sessionId, ...args }, "session { title version canUndo canRedo state { score } }"))
      .session;

  expect(await fork({})).toEqual({ title: "Parent", version: 4, canUndo: true, canRedo: false, state: { score: 0 } });
  expect(await fork({ version: 6, title: "Child" })).toMatchObject({ title: "Child", version: 6, state: { score: 4 } });
  expect(await api.refused("forkSession", { sessionId, version: 8 })).toMatchObject({ code: "BAD_USER_INPUT" });
});

test.each([0, -1, 2])("a new session has no state at version %d", async (version) => {
  const refusal = await api.refused("session", { id: await api.create() }, `state(version: ${version}) { score }`);
  expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringContaining("from 1 to 1") });
});

test.each([
  ["'); DROP TABLE events; -- :title $1 ? <b>지게차</b>\n", undefined],
  ["🧸".repeat(200), undefined],
  ["  ", null],
  [null, null],
])("a title is kept as text, and leaves the version alone (%#)", async (title, kept = title) => {
  const sessionId = await api.create({ example: "claw-1" }, { title: "Old" });
  expect(await api.call("renameSession", { sessionId, title }, "title version")).toEqual({ title: kept, version: 1 });
  expect((await api.call("pickMove", { sessionId, column: 1 }, "session { title }")).session.title).toBe(kept);
});

test.each([
  ["a\0", "BAD_USER_INPUT"],
  ["a\udc00", "BAD_USER_INPUT"],
  ["🧸".repeat(201), "LIMIT_EXCEEDED"],
])("a title that cannot be stored is refused (%#)", async (title, code) => {
  expect(await api.refused("createSession", { puzzle: { example: "claw-1" }, title })).toMatchObject({ code });
  expect(await api.refused("renameSession", { sessionId: await api.create(), title })).toMatchObject({ code });
});

test("deleting removes every row of the session, and leaves its fork", async () => {
  const before = await dump(server.database);
  const sessionId = await api.create({ example: "claw-1" }, { idempotencyKey: "create" });
  await api.call("playScript", { sessionId, idempotencyKey: "play" });
  const fork = (await api.call("forkSession", { sessionId }, "session { id }")).session.id;

  expect(await api.refused("deleteSession", { sessionId, expectedVersion: 1 })).toMatchObject({ currentVersion: 9 });
  expect(await api.call("deleteSession", { sessionId, expectedVersion: 9 })).toBe(sessionId);
  expect(await api.call("deleteSession", { sessionId })).toBeNull();
  expect(await api.read(sessionId, "id")).toBeNull();
  expect(await api.refused("undo", { sessionId })).toMatchObject({ code: "NOT_FOUND" });
  expect(await api.read(fork, "state { score }")).toEqual({ state: { score: 4 } });

  await api.call("deleteSession", { sessionId: fork });
  expect(await dump(server.database)).toEqual(before);
});

describe("lists", () => {
  const PAGE = "totalCount edges { cursor node { id } } pageInfo { hasNextPage hasPreviousPage endCursor }";
  const idsOf = (page) => page.edges.map(({ node }) => node.id);

  test("page from the most recently changed, and skip or repeat none that stayed as it was", async () => {
    const player = Api.of(server, await api.newToken());
    // Made together, so that many share a millisecond.
    await Promise.all(
      Array.from({ length: 30 }, (_, index) => player.create({ example: index % 3 ? "claw-1" : "walk-1" })),
    );
    const all = idsOf(await player.call("sessions", { first: 100 }, PAGE));

    const seen = [];
    for (let after = null, more = true; more;) {
      const page = await player.call("sessions", { first: 7, after }, PAGE);
      expect(page.pageInfo.hasPreviousPage).toBe(after !== null);
      seen.push(...idsOf(page));
      await player.call("deleteSession", { sessionId: seen.at(-1) });
      await player.call("playScript", { sessionId: seen.at(-2) });
      await player.create();
      [after, more] = [page.pageInfo.endCursor, page.pageInfo.hasNextPage];
    }
    expect([seen, all.length]).toEqual([all, 30]);
  });

  test("filter by kind, and put a session that was played first", async () => {
    const player = Api.of(server, await api.newToken());
    const [claw, walk, laterWalk] = [
      await player.create(),
      await player.create({ example: "walk-1" }),
      await player.create({ example: "walk-2" }),
    ];
    await new Promise((resolve) => setTimeout(resolve, 2));
    await player.call("stepWalk", { sessionId: walk });
    expect(idsOf(await player.call("sessions", {}, PAGE))).toEqual([walk, laterWalk, claw]);
    expect(await player.call("sessions", { kind: "WALK", first: 0 }, PAGE)).toMatchObject({
      totalCount: 2,
      edges: [],
      pageInfo: { hasNextPage: true, endCursor: null },
    });
  });

  test("of events go on from a cursor", async () => {
    const id = await api.create();
    await api.call("playScript", { sessionId: id });
    const { events } = await api.read(id, "events(first: 7) { edges { cursor } }");
    const rest = await api.read(
      id,
      `events(after: "${events.edges[6].cursor}") { totalCount nodes { version } pageInfo { hasNextPage hasPreviousPage } }`,
    );
    expect(rest.events).toEqual({
      totalCount: 9,
      nodes: [{ version: 8 }, { version: 9 }],
      pageInfo: { hasNextPage: false, hasPreviousPage: true },
    });
    expect(await api.refused("sessions", { after: events.edges[0].cursor })).toMatchObject({ code: "BAD_USER_INPUT" });
  });

  test.each([
    [{ first: -1 }, "BAD_USER_INPUT"],
    [{ first: 101 }, "LIMIT_EXCEEDED"],
    [{ after: "nonsense" }, "BAD_USER_INPUT"],
    [{ after: Buffer.from("sessions:1:99999999999").toString("base64url") }, "BAD_USER_INPUT"],
  ])("refuse %j", async (args, code) => {
    expect(await api.refused("sessions", args)).toMatchObject({ code });
  });
});

test("node finds a session by its id", async () => {
  const id = await api.create();
  const selection = "__typename id ... on Session { events { totalCount } }";
  expect(await api.call("node", { id }, selection)).toEqual({ __typename: "Session", id, events: { totalCount: 1 } });
  expect(await api.call("node", { id: "unknown" }, selection)).toBeNull();
});
