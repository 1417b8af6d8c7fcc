import { randomUUID } from "node:crypto";
import { Api } from "../support/api";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();
const CHANGE = "event { version } session { id version }";

test("a repeat returns the first call's event, before any check of the version", async () => {
  const sessionId = await api.create();
  const call = { sessionId, count: 3, expectedVersion: 1, idempotencyKey: "k" };
  await api.call("playScript", call);
  await api.call("undo", { sessionId });
  expect(await api.call("playScript", call, CHANGE)).toEqual({
    event: { version: 4 },
    session: { id: sessionId, version: 5 },
  });
});

test("a key used with other arguments, or another mutation, is a conflict", async () => {
  const call = { sessionId: await api.create(), idempotencyKey: "k" };
  await api.call("playScript", { ...call, count: 1 });
  for (const [mutation, count] of [
    ["playScript", 2],
    ["playScript", undefined],
    ["undo", 1],
  ] as const) {
    expect(await api.refused(mutation, { ...call, count })).toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
  }
});

test("a repeated list is stored once, and answers with its last event", async () => {
  const call = { sessionId: await api.create(), moves: ["1", "2", "3"], expectedVersion: 1, idempotencyKey: "k" };
  await api.refused("play", { ...call, moves: ["1", "2", "9"] });
  const replies = await Promise.all(times(10, () => api.call("play", call, "event { version }")));
  expect(replies).toEqual(times(10, () => ({ event: { version: 4 } })));
  await api.call("undo", { sessionId: call.sessionId });
  expect(await api.call("play", call, CHANGE)).toMatchObject({ event: { version: 4 }, session: { version: 5 } });

  for (const moves of [
    ["1", "2"],
    ["3", "2", "1"],
    ["1", "2", " 3"],
  ])
    // prettier-ignore
    expect(await api.refused("play", { ...call, moves })).toMatchObject({ code: "IDEMPOTENCY_CONFLICT" });
});

test("null and a left-out argument are the same call", async () => {
  const call = { sessionId: await api.create(), idempotencyKey: "k" };
  const first = await api.call("playScript", call, CHANGE);
  expect(await api.call("playScript", { count: null, expectedVersion: null, ...call }, CHANGE)).toEqual(first);
});

test("a refused call uses up no key", async () => {
  const call = { sessionId: await api.create(), idempotencyKey: "k" };
  await api.refused("pickMove", { ...call, column: 9 });
  expect((await api.call("pickMove", { ...call, column: 1 }, CHANGE)).event.version).toBe(2);
});

test("a key belongs to its session, and is not forked", async () => {
  const sessionId = await api.create();
  await api.call("pickMove", { sessionId, column: 1, idempotencyKey: "k" });
  const fork = (await api.call("forkSession", { sessionId }, CHANGE)).session.id;
  expect((await api.call("pickMove", { sessionId: fork, column: 2, idempotencyKey: "k" }, CHANGE)).event.version).toBe(
    3,
  );
});

test("simultaneous repeats store once, even of a random puzzle with no seed", async () => {
  const idempotencyKey = randomUUID();
  const ids = await Promise.all(times(20, () => api.create({ random: { kind: "CLAW" } }, { idempotencyKey })));
  expect(new Set(ids).size).toBe(1);
  await Promise.all(times(20, () => api.call("pickMove", { sessionId: ids[0], column: 1, idempotencyKey })));
  expect(await api.events(ids[0])).toHaveLength(2);
});

test("a key that creates belongs to the caller, and lasts as long as its session", async () => {
  const create = (caller: Api) => caller.create({ example: "claw-1" }, { idempotencyKey: "mine" });
  const player = Api.of(server, await api.newToken());
  const sessionId = await create(player);
  expect(await create(api)).not.toBe(sessionId);
  await player.call("deleteSession", { sessionId });
  expect(await create(player)).not.toBe(sessionId);
});

test("a repeated fork succeeds after its parent has moved on and gone", async () => {
  const call = { sessionId: await api.create(), idempotencyKey: randomUUID() };
  const first = await api.call("forkSession", call, CHANGE);
  await api.call("playScript", { sessionId: call.sessionId });
  await api.call("deleteSession", { sessionId: call.sessionId });
  expect(await api.call("forkSession", call, CHANGE)).toEqual(first);
});

test.each([
  ["", "BAD_USER_INPUT"],
  ["a\0", "BAD_USER_INPUT"],
  ["\ud800", "BAD_USER_INPUT"],
  ["k".repeat(201), "LIMIT_EXCEEDED"],
])("a key that cannot be stored is refused (%#)", async (idempotencyKey, code) => {
  expect(await api.refused("pickMove", { sessionId: await api.create(), column: 1, idempotencyKey })).toMatchObject({
    code,
  });
});
