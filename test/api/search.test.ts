import { Api } from "../support/api";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();

const TITLES = [
  "Große Straße",
  "ΟΔΥΣΣΕΥΣ",
  "Задача о кране",
  "İstanbul",
  "지게차와 크레인",
  "Café",
  "100% done",
  "snake_case!",
  "back\\slash 'quoted' :pattern $1 ?",
  "𐐀𐐁",
];

async function search(text: string, args = "", caller = api) {
  const { data, errors } = await caller.send(
    `query ($text: String) { sessions(search: $text ${args}) { totalCount nodes { title } pageInfo { endCursor } } }`,
    { text },
  );
  return errors?.[0].extensions ?? { ...data.sessions, titles: data.sessions.nodes.map(({ title }) => title) };
}

beforeAll(async () => {
  for (const title of [...TITLES, null]) await api.create(undefined, { title });
});

test.each([
  ["STRASSE", "Große Straße"],
  ["GROẞE", "Große Straße"],
  ["οδυς", "ΟΔΥΣΣΕΥΣ"],
  ["ευσ", "ΟΔΥΣΣΕΥΣ"],
  [" зАДАЧА ", "Задача о кране"],
  ["istanbul", "İstanbul"],
  ["크레인".normalize("NFD"), "지게차와 크레인"],
  ["CAFE\u0301", "Café"],
  ["ｃａｆ", "Café"],
  ["%", "100% done"],
  ["_", "snake_case!"],
  ["!", "snake_case!"],
  ["\\slash 'quoted' :pattern $1 ?", "back\\slash 'quoted' :pattern $1 ?"],
  ["𐐨𐐩", "𐐀𐐁"],
])("%j finds only %j", async (text, title) => {
  expect(await search(text)).toMatchObject({ totalCount: 1, titles: [title] });
});

test.each(["1%done", "C_fé", "nowhere"])("%j finds nothing", async (text) => {
  expect(await search(text)).toMatchObject({ totalCount: 0, titles: [] });
});

test.each([null, "", "  "])("%j is no search", async (text) => {
  expect(await search(text)).toMatchObject({ totalCount: TITLES.length + 1 });
});

test("text that no title can hold is refused", async () => {
  expect([await search("a\0"), await search("a".repeat(201))]).toMatchObject([
    { code: "BAD_USER_INPUT" },
    { code: "LIMIT_EXCEEDED" },
  ]);
});

test("a search follows renames, forks and imports, keeps to its caller and kind, and pages", async () => {
  const player = Api.of(server, await api.newToken());
  const sessionId = await player.create(undefined, { title: "Old" });
  await player.call("renameSession", { sessionId, title: "Café one" });
  await player.call("forkSession", { sessionId });
  await player.call("importSession", await player.read(sessionId, "document"));
  await player.create({ example: "walk-1" }, { title: "CAFÉ two" });

  expect(await search("old", "", player)).toMatchObject({ totalCount: 0 });
  expect(await search("café", "kind: WALK", player)).toMatchObject({ titles: ["CAFÉ two"] });
  const page = await search("café", "first: 3", player);
  expect(page).toMatchObject({ totalCount: 4, titles: ["CAFÉ two", "Café one", "Café one"] });
  expect(await search("café", `after: "${page.pageInfo.endCursor}"`, player)).toMatchObject({ titles: ["Café one"] });

  await player.call("renameSession", { sessionId });
  expect(await search("one", "", player)).toMatchObject({ totalCount: 2 });
});

test("a tag finds the session whose id starts so, and untitled sessions match by their puzzle if asked", async () => {
  const player = Api.of(server, await api.newToken());
  const id = await player.create({ example: "walk-1" }, { title: "Tagged" });
  await player.create({ example: "claw-1" }, { title: "A walk with the claw" });
  await player.create({ example: "walk-1" });
  await player.create({ example: "claw-1" });

  expect(await search(`#${id.slice(0, 8).toUpperCase()}`, "", player)).toMatchObject({ titles: ["Tagged"] });
  expect(await search(`#${id.slice(0, 8)}`)).toMatchObject({ titles: [] });
  expect(await search("walk", "", player)).toMatchObject({ titles: ["A walk with the claw"] });
  expect(await search("walk", "alsoUntitled: [WALK]", player)).toMatchObject({
    totalCount: 2,
    titles: [null, "A walk with the claw"],
  });
});
