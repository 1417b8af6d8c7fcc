import { EVENT } from "../support/api";
import { dump } from "../support/database";
import { times } from "../support/helpers";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();
let original: string;
let document: string;

beforeAll(async () => {
  const sessionId = (original = await api.create({ example: "walk-3" }, { title: "산책" }));
  await api.call("stepWalk", { sessionId, direction: "RIGHT", steps: 2 });
  await api.call("stepWalk", { sessionId, steps: 3 });
  await api.call("undo", { sessionId, count: 2 });
  await api.call("redo", { sessionId });
  ({ document } = await api.read(sessionId, "document"));
});

const importOf = async (text: string) =>
  (await api.call("importSession", { document: text }, "session { id document canRedo }")).session;

test("an import has the same history under a new id, and is listed by the time of the import", async () => {
  const old = document.replaceAll(/"createdAt":"\d{4}/g, '"createdAt":"2001');
  const session = await importOf(old);
  expect(session).toEqual({ id: expect.not.stringMatching(original), document: old, canRedo: true });
  expect((await api.call("sessions", { first: 1 }, "nodes { id }")).nodes).toEqual([{ id: session.id }]);
  expect(await api.events((await importOf(document)).id, EVENT)).toEqual(await api.events(original, EVENT));
});

test.each([
  ["with a byte-order mark and CRLF", () => `\ufeff${document.replaceAll("\n", "\r\n")}`],
  ["reformatted", () => JSON.stringify(JSON.parse(document), null, "\t")],
])("a document saved %s reads the same", async (_, save) => {
  expect((await importOf(save())).document).toBe(document);
});

test("a document cut anywhere is refused as cut short", async () => {
  for (let length = 0; length < document.trimEnd().length; length += 13) {
    const refusal = await api.refused("importSession", { document: document.slice(0, length) });
    expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringMatching(/cut short at line \d/) });
  }
});

test.each([
  ['"format": 1', '"format": 2, "new": true', /format 2.*up to 1/],
  ['"format": 1,', "", /format/],
  ['"kind": "WALK"', '"kind": "CHESS"', /kind/],
  ['"itemX":4', '"itemX":40', /puzzle.*item at \(40, 7\)/],
  ['"itemX":4', '"itemX":"4"', /puzzle.*itemX/],
  ['"RIGHT"', '"LEFT"', /Event 2 .*does not lead LEFT/],
  ['"steps":3', '"steps":300', /Event 3 .*would have recorded/],
  ['"count":2', '"count":3', /Event 4 .*would have recorded 2/],
  ['"type":"undone"', '"type":"redone"', /Event 4 .*nothing to redo/],
  ['"type":"undone"', '"type":"created"', /Event 4 .*type/],
  [/.*"version":3.*\n/, "", /Event 3 .*version is 4/],
  [/"createdAt":"[^"]*"/, '"createdAt":"yesterday"', /Event 1 .*createdAt/],
  ['"title": "산책"', '"title": "\\u0000"', /title is NUL/],
  ['"kind": "WALK",', '"kind": "WALK"', /not JSON at line 5/],
  ['"format": 1,', "", /^The document is refused. "format" is missing. Import the whole text/],
  ['"kind": "WALK"', '"kind": WALK', /not JSON at line 4, column 11, where it reads "WALK,"/],
  ['"kind": "WALK"', '"kind": "walk"', /"kind" is "walk", and should be "WAREHOUSE", "CLAW" or "WALK"\.$/],
  ['"kind"', '"colour": 1, "kind"', /It has the key "colour", which does not belong there\.$/],
  ["[[1,1,", "[[1,1.5,", /puzzle is refused. Item 2 of item 1 of "rectangle" is 1.5, and should be a whole number\.$/],
  ['"steps":3', '"steps":3e9', /Event 3 .*"steps" of "move" is 3000000000, and should be at most 2,147,483,647\.$/],
  ['"type":"undone"', '"type":"undo"', /"type" is "undo", and should be "moved", "undone" or "redone"\.$/],
  [/"createdAt":"\d{4}/, '"createdAt":"1969', /Event 1 .*"createdAt" is "1969-.*should be a time from 1970 on/],
  [/"events": \[.*\]/s, '"events": []', /"events" is an empty list, and should be a list that is not empty\.$/],
])("a document with %s changed to %s is refused with the place, and stores nothing", async (from, to, message) => {
  const before = await dump(server.database);
  const refusal = await api.refused("importSession", { document: document.replace(from, to) });
  expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", message: expect.stringMatching(message) });
  expect(await dump(server.database)).toEqual(before);
});

test.each([
  ['"kind": "WALK",', '"kind": "WALK"', { reason: "BAD_DOCUMENT", line: 5 }],
  ['"count":2', '"count":3', { reason: "BAD_DOCUMENT", version: 4 }],
  ['"RIGHT"', '"LEFT"', { reason: "LEAVES_OUTLINE", version: 2 }],
  ['"itemX":4', '"itemX":40', { reason: "OFF_OUTLINE", x: 40, y: 7 }],
])("the refusal of a document with %s changed to %s says what and where: %j", async (from, to, details) => {
  expect(await api.refused("importSession", { document: document.replace(from, to) })).toMatchObject(details);
});

test.each([
  ["keys", `{"format":1,${times(130_000, (index) => `"k${index}":0`)}}`],
  ["keys", `{"format":1,"events":[${'{"a":0,"b":0,"c":0},'.repeat(41_000)}{}]}`],
  ["values", `{"format":1,"events":[${"[0],".repeat(130_000)}[]]}`],
])("a document with more %s than any session has is refused before it is parsed", async (what, text) => {
  expect(await api.refused("importSession", { document: `${text} and no JSON` })).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(`Too many ${what} in the document`),
  });
});

test("the longest document fits back in, and its session takes no further event", async () => {
  const createdAt = "2026-01-01T00:00:00.000Z";
  const moves = times(19_999, (index) => ({ direction: index % 2 ? "LEFT" : "RIGHT", steps: 10_000 }));
  const events = [{ type: "created" }, ...moves.map((move) => ({ type: "moved", move }))];
  const longest = {
    format: 1,
    kind: "WALK",
    puzzle: { rectangle: times(1000, () => [0, 0, 10_000, 10_000]), characterX: 0, characterY: 0, itemX: 0, itemY: 1 },
    events: events.map((event, index) => ({ version: index + 1, createdAt, ...event })),
  };
  const exported = (await importOf(JSON.stringify(longest))).document;
  const { id: sessionId } = await importOf(exported);

  expect(await api.read(sessionId, "version state { score }")).toEqual({
    version: 20_000,
    state: { score: 199_990_000 },
  });
  expect(await api.refused("undo", { sessionId })).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining("20,000"),
  });
  longest.events.push(longest.events[1]);
  expect(await api.refused("importSession", { document: JSON.stringify(longest) })).toMatchObject({
    code: "LIMIT_EXCEEDED",
  });
});
