import { Api } from "../support/api";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api: guest } = sharedServer();
const newPlayer = async () => Api.of(server, await guest.newToken());
const ROWS = "totalCount nodes { name session { id version editable joined } }";

async function newLesson() {
  const teacher = await newPlayer();
  const sessionId = await teacher.create({ example: "claw-1" }, { title: "Lesson" });
  const join = async (student: Api, name?: string) =>
    (await student.call("joinSession", { sessionId, name }, "session { id }")).session.id;
  return { teacher, sessionId, join, table: (args = {}) => teacher.call("participants", { sessionId, ...args }, ROWS) };
}

test("joining gives a session of the same puzzle and title, at version 1", async () => {
  const { teacher, sessionId } = await newLesson();
  await teacher.call("playScript", { sessionId });
  const student = await newPlayer();
  const selection = "event { __typename } session { id title version editable joined puzzle { source } }";
  const { event, session } = await student.call("joinSession", { sessionId, name: "보라" }, selection);

  const { puzzle } = await teacher.read(sessionId, "puzzle { source }");
  expect(event).toEqual({ __typename: "SessionCreated" });
  expect(session).toMatchObject({ title: "Lesson", version: 1, editable: true, joined: true, puzzle });
  expect(await student.call("sessions", {}, "nodes { id }")).toEqual({ nodes: [{ id: session.id }] });
  expect(await student.call("joinedSession", { sessionId }, "id")).toEqual({ id: session.id });
  for (const other of [teacher, guest]) expect(await other.call("joinedSession", { sessionId }, "id")).toBeNull();
});

test("the owner sees a participant's name and play, and cannot change it", async () => {
  const { teacher, join, table } = await newLesson();
  const student = await newPlayer();
  const id = await join(student, "=1+1");
  await student.call("pickMove", { sessionId: id, column: 1 });

  expect(await table()).toEqual({
    totalCount: 1,
    nodes: [{ name: "=1+1", session: { id, version: 2, editable: false, joined: false } }],
  });
  for (const field of ["undo", "renameSession", "deleteSession"]) {
    expect(await teacher.refused(field, { sessionId: id })).toMatchObject({ code: "FORBIDDEN" });
  }
});

test("joining again, even at the same moment, gives the same session, until that is deleted", async () => {
  const { join, table } = await newLesson();
  const student = await newPlayer();
  const [id, ...others] = await Promise.all(times(5, () => join(student, "Ann")));
  await student.call("pickMove", { sessionId: id, column: 1 });
  expect([...others, await join(student, "Bo")]).toEqual(times(5, () => id));
  expect(await table()).toMatchObject({ totalCount: 1, nodes: [{ name: "Ann", session: { version: 2 } }] });

  await student.call("deleteSession", { sessionId: id });
  expect(await table()).toEqual({ totalCount: 0, nodes: [] });
  expect(await join(student, "Bo")).not.toBe(id);
  expect(await table()).toMatchObject({ nodes: [{ name: "Bo", session: { version: 1 } }] });
});

test("participants are paged in the order of joining, whoever played last", async () => {
  const { teacher, sessionId, join } = await newLesson();
  const first = await newPlayer();
  const id = await join(first, "A");
  for (const name of ["B", "  "]) await join(await newPlayer(), name);
  await first.call("pickMove", { sessionId: id, column: 1 });

  const selection = "totalCount nodes { name } pageInfo { endCursor hasNextPage hasPreviousPage }";
  const page = await teacher.call("participants", { sessionId, first: 2 }, selection);
  expect(page).toMatchObject({ totalCount: 3, nodes: [{ name: "A" }, { name: "B" }], pageInfo: { hasNextPage: true } });
  expect(await teacher.call("participants", { sessionId, after: page.pageInfo.endCursor }, selection)).toMatchObject({
    nodes: [{ name: null }],
    pageInfo: { hasNextPage: false, hasPreviousPage: true },
  });
  expect(await teacher.refused("participants", { sessionId, first: 101 })).toMatchObject({ code: "LIMIT_EXCEEDED" });
  expect(await teacher.refused("participants", { sessionId, after: "x" })).toMatchObject({ code: "BAD_USER_INPUT" });
});

test("nobody but the owner can learn who joined", async () => {
  const { sessionId, join } = await newLesson();
  const student = await newPlayer();
  await join(student);
  for (const caller of [student, await newPlayer(), guest]) {
    expect(await caller.refused("participants", { sessionId })).toMatchObject({ code: "FORBIDDEN" });
  }
  expect(await guest.refused("participants", { sessionId: await guest.create() })).toMatchObject({ code: "FORBIDDEN" });
});

test("a fork or an import is never visible to the owner, and says nothing of joining", async () => {
  const { sessionId, join, table } = await newLesson();
  const student = await newPlayer();
  await student.call("forkSession", { sessionId });
  expect(await table()).toEqual({ totalCount: 0, nodes: [] });

  const id = await join(student, "Ann");
  const { document } = await student.read(id, "document");
  expect(document).not.toMatch(new RegExp(`Ann|${sessionId}`));
  const copies = [
    await student.call("forkSession", { sessionId: id }, "session { joined }"),
    await student.call("importSession", { document }, "session { joined }"),
  ];
  expect(copies).toEqual(times(2, () => ({ session: { joined: false } })));
  expect(await table()).toMatchObject({ totalCount: 1 });
});

test("when the joined session is deleted, participants keep their own", async () => {
  const { teacher, sessionId, join } = await newLesson();
  const student = await newPlayer();
  const id = await join(student);
  await teacher.call("deleteSession", { sessionId });

  const played = await student.call("pickMove", { sessionId: id, column: 1 }, "session { version joined }");
  expect(played).toEqual({ session: { version: 2, joined: false } });
  expect(await teacher.refused("participants", { sessionId })).toMatchObject({ code: "NOT_FOUND" });
  expect(await student.refused("joinSession", { sessionId })).toMatchObject({ code: "NOT_FOUND" });
});

test("joining needs a player, a session that a player owns, and a name that could be a title", async () => {
  const { sessionId, table } = await newLesson();
  const student = await newPlayer();
  const refusals = [
    await guest.refused("joinSession", { sessionId }),
    await student.refused("joinSession", { sessionId: await guest.create() }),
    await student.refused("joinSession", { sessionId, name: "a".repeat(201) }),
    await student.refused("joinSession", { sessionId, name: "a\0" }),
  ];
  expect(refusals.map(({ code }) => code)).toEqual([
    "UNAUTHENTICATED",
    "FORBIDDEN",
    "LIMIT_EXCEEDED",
    "BAD_USER_INPUT",
  ]);
  expect(await table()).toMatchObject({ totalCount: 0 });
});
