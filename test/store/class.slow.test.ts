import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { Api } from "../support/api";
import { dump, newDatabase, newSqliteFile, sql } from "../support/database";
import { databaseOfFormat } from "../support/fixtures";
import { times } from "../support/helpers";
import { CLI, expectOneLine, launch, runCli, type Server } from "../support/server";
import type { Json } from "../support/transports";

const RESULT = "id kind title updatedAt puzzle { answer } state { score moveCount scriptLeft finished }";
const HOSTILE = "\u001b[2J\u009b1m\r\nguest\u202e\u2028\u007f";

let database: string;
let server: Server;

const run = (...args: string[]) => runCli([...args, "--database", database]);
const linesOf = ({ stdout }) => stdout.split("\n").slice(0, -1) as string[];
const objectsOf = (printed): Json[] => linesOf(printed).map((line) => JSON.parse(line));
const sessions = async (...args: string[]) => objectsOf(await run("sessions", "--json", ...args));
const add = async (...names: string[]) => objectsOf(await run("player", "add", "--json", ...names));
const shell = (command: string, env = {}) =>
  promisify(execFile)("bash", ["-o", "pipefail", "-c", command.replace("npx puzzle-sessions", `node "${CLI}"`)], {
    env: { ...process.env, DATABASE_URL: database, ...env },
  });

beforeAll(async () => {
  server = await launch({ flags: ["--no-sign-up"] });
  database = server.database;
});

test("whoever plays a script to its answer is done, and whoever only makes as many moves is not", async () => {
  const [ann, bo, cy] = (await add("Ann", "Bo", "Cy")).map(({ token }) => Api.of(server, token));
  const sessionId = await ann.create({ example: "claw-1" });
  await ann.call("playScript", { sessionId });
  await bo.call("play", { sessionId: await bo.create({ example: "claw-1" }), moves: times(8, () => "1") });
  await cy.create({ example: "claw-1" });
  const freePlay = await cy.create({ claw: { board: [[1]] } });

  const printed = linesOf(await run("sessions", "--same-puzzle-as", sessionId));
  expect(printed.map((line) => line.split(/ {2,}/).slice(0, 7).join())).toEqual([
    "name,kind,score,answer,moves,script left,done",
    "Ann,CLAW,4,4,8,0,yes",
    "Bo,CLAW,0,4,8,0,no",
    "Cy,CLAW,0,4,0,8,no",
  ]);
  expect(await sessions("--same-puzzle-as", freePlay)).toMatchObject([{ score: 0, answer: 0, done: false }]);
});

test("each name gets a player, and is shown by the API, the list, the stats and a reset", async () => {
  const names = ["김보라", "Ann O'Neil", "Ann O'Neil", "😀".repeat(200)];
  const added = await add("\ufeff김보라\r", ...names.slice(1));
  expect(added).toEqual(names.map((name) => ({ id: expect.any(String), name, token: expect.any(String) })));
  for (const { token, ...player } of added) {
    expect(await Api.of(server, token).call("viewer", {}, "id name")).toEqual(player);
  }

  const [{ id, name, token }] = added;
  await Api.of(server, token).create();
  expect(objectsOf(await run("player", "list", "--json"))).toContainEqual(expect.objectContaining({ id, name }));
  expect(objectsOf(await run("stats", "--json"))[0].owners).toContainEqual({ owner: id, name, sessions: 1, events: 1 });
  expect((await run("player", "reset", id)).stdout).toMatch(new RegExp(`^id +${id}\nname +${name}\ntoken +\\S+\n$`));
  expect(await add()).toMatchObject([{ name: null }]);
});

test.each([
  [" ", /Name 2 is blank/],
  ["x".repeat(201), /Too many characters in name 2. The limit is 200/],
])("one bad name adds nobody, and makes no database", async (name, pattern) => {
  const file = newSqliteFile();
  expectOneLine(await runCli(["player", "add", "Ann", name, "--database", file]), pattern);
  expect(existsSync(file)).toBe(false);
});

test("a name and a title stay text in a terminal, and whole in JSON", async () => {
  const added = await run("player", "add", HOSTILE);
  const [, id, token] = /^id +(\S+)\nname +\S+\ntoken +(\S+)\n$/.exec(added.stdout);
  await Api.of(server, token).create(undefined, { title: HOSTILE });

  const commands = [["player", "list"], ["stats"], ["sessions"]].flatMap((args) => [args, [...args, "--json"]]);
  for (const { stdout } of [added, ...(await Promise.all(commands.map((args) => run(...args))))]) {
    expect(stdout).toMatch(/\\u001b\[2J\\u009b1m\\\w+\\\w+guest\\u202e\\u2028\\u007f/);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|[\u202e\u2028]/u);
  }
  expect(await sessions("--player", id)).toMatchObject([{ name: HOSTILE, title: HOSTILE }]);
});

test("sessions gives what the API gives for every kind, chooses by player and puzzle, and changes nothing", async () => {
  const [{ id: owner, token }] = await add("Cy");
  const api = Api.of(server, token);
  const expected = [];
  for (const kind of ["WAREHOUSE", "CLAW", "WALK"]) {
    const sessionId = await api.create({ random: { kind, seed: 5 } }, { title: kind });
    await api.call("playScript", { sessionId });
    if (kind !== "WALK") await api.call("undo", { sessionId });
    const { puzzle, state, ...session } = await api.read(sessionId, RESULT);
    expected.push({ ...session, ...puzzle, ...state, owner, name: "Cy" });
  }
  const { id, kind } = expected[1];
  const guests = await Api.of(server).create({ random: { kind, seed: 5 } });
  const imported = await api.call("importSession", await api.read(id, "document"), "session { id }");
  await Api.of(server).create({ random: { kind, seed: 5, scripted: false } });

  const before = await dump(database);
  const idsOf = async (...args: string[]) => (await sessions(...args)).map((session) => session.id);
  expect((await sessions("--player", ` ${owner.toUpperCase()}`)).slice(0, -1)).toMatchObject(expected);
  expect(await idsOf("--same-puzzle-as", id)).toEqual([id, guests, imported.session.id]);
  expect(await sessions("--same-puzzle-as", id, "--player", "guest")).toMatchObject([{ id: guests, name: null }]);
  expect(await sessions()).toHaveLength(before.sessions.length);
  expect(await dump(database)).toEqual(before);
});

test("an id that names nothing is refused, and a player with no sessions gets only the heading", async () => {
  expectOneLine(await run("sessions", "--player", "Ann"), /There is no player "ann"/);
  expectOneLine(await run("sessions", "--same-puzzle-as", "week-1"), /no session "week-1"/);
  const [{ id }] = await add("Di");
  expect(linesOf(await run("sessions", "--player", id))).toEqual([expect.stringMatching(/^name +kind +score/)]);
});

test("a puzzle that an earlier release stored is the same puzzle as its fork", async () => {
  const old = await launch({ database: await databaseOfFormat(1) });
  for (const { id } of await sql(old.database, "SELECT id FROM sessions")) {
    const { session } = await Api.of(old).call("forkSession", { sessionId: id }, "session { id }");
    const listed = await runCli(["sessions", "--json", "--same-puzzle-as", session.id, "--database", old.database]);
    expect(objectsOf(listed)).toMatchObject([{ id }, session]);
  }
});

test("many sessions are listed in a heap too small to hold them, and a reader may stop early", async () => {
  const count = 30_000;
  const many = await launch({ database: await newDatabase() });
  await Api.of(many).call("playScript", { sessionId: await Api.of(many).create() });
  await sql(
    many.database,
    `WITH RECURSIVE copies (number) AS (SELECT 2 UNION ALL SELECT number + 1 FROM copies WHERE number < ${count})
     INSERT INTO sessions (id, owner, kind, version, created_at, updated_at)
     SELECT 'copy ' || number, owner, kind, version, created_at, updated_at FROM copies, sessions`,
  );
  await sql(
    many.database,
    `INSERT INTO events SELECT key, events.version, events.created_at, type, payload FROM sessions, events WHERE key > 1`,
  );

  const env = { DATABASE_URL: many.database, NODE_OPTIONS: "--max-old-space-size=64" };
  expect((await shell("npx puzzle-sessions sessions | wc -l", env)).stdout.trim()).toBe(`${count + 1}`);
  expect(await shell("npx puzzle-sessions sessions --json | head -1", env)).toEqual({
    stdout: expect.stringContaining('"score":4,"answer":4,"moveCount":8'),
    stderr: "",
  });
});
