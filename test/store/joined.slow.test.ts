import { Api } from "../support/api";
import { dump, newDatabase, newSqliteFile, sql } from "../support/database";
import { databaseOfFormat } from "../support/fixtures";
import { launch, runCli } from "../support/server";
import { sharedServer } from "../support/shared-server";

const { server, api } = sharedServer();
const run = (...args: string[]) => runCli([...args, "--json", "--database", server.database]);

async function newPlayer() {
  const { token, player } = await api.call("createPlayer", {}, "token player { id }");
  return { id: player.id, token, api: Api.of(server, token) };
}

async function join(student: Api, sessionId: string, name: string): Promise<string> {
  const { data } = await student.send(
    `mutation { joinSession(sessionId: "${sessionId}", name: "${name}") { session { id } } }`,
  );
  return data.joinSession.session.id;
}

async function participantsOf(owner: Api, sessionId: string) {
  const { data } = await owner.send(`{ participants(sessionId: "${sessionId}") { nodes { name session { id } } } }`);
  return data.participants.nodes.map(({ name, session }) => [name, session.id]);
}

async function newLesson() {
  const [teacher, ann, bo] = await Promise.all([newPlayer(), newPlayer(), newPlayer()]);
  const id = await teacher.api.create({ example: "claw-1" });
  return { id, teacher, ann, bo, anns: await join(ann.api, id, "Ann"), bos: await join(bo.api, id, "김보라") };
}

const existing = async (...ids: string[]) => {
  const stored = (await sql(server.database, "SELECT id FROM sessions")).map(({ id }) => id);
  return ids.filter((id) => stored.includes(id));
};

test("a lesson that is copied to SQLite and back has its participants, who resume their own sessions", async () => {
  const { id, teacher, ann, anns, bos } = await newLesson();
  await ann.api.call("playScript", { sessionId: anns });
  const [file, database] = [newSqliteFile(), await newDatabase()];
  expect(await runCli(["copy", "--from", server.database, "--to", file])).toMatchObject({ code: 0 });
  expect(await runCli(["copy", "--from", file, "--to", database])).toMatchObject({ code: 0 });
  expect(await dump(database)).toEqual(await dump(server.database));

  const copied = await launch({ database });
  expect(await join(Api.of(copied, ann.token), id, "Ann")).toBe(anns);
  expect(await participantsOf(Api.of(copied, teacher.token), id)).toEqual([
    ["Ann", anns],
    ["김보라", bos],
  ]);
  await copied.kill();
});

test("sessions names a participant as they joined", async () => {
  const { bo, bos } = await newLesson();
  expect(JSON.parse((await run("sessions", "--player", bo.id)).stdout)).toMatchObject({ id: bos, name: "김보라" });
});

test("prune keeps an idle lesson for as long as a participant plays", async () => {
  const { id, teacher, anns, bos } = await newLesson();
  const age = (ids: string[]) =>
    sql(server.database, `UPDATE sessions SET updated_at = 1 WHERE id IN ('${ids.join("','")}')`);
  const prune = async (...flags: string[]) => JSON.parse((await run("prune", "--idle-days", "120", ...flags)).stdout);

  await age([id, bos]);
  expect([await prune(), await prune("--yes")]).toMatchObject([{ sessions: 1 }, { sessions: 1 }]);
  expect(await participantsOf(teacher.api, id)).toEqual([["Ann", anns]]);

  await age([anns]);
  expect(await prune("--yes")).toMatchObject({ sessions: 2 });
  expect(await existing(id, anns, bos)).toEqual([]);
});

test("prune can say what would go from a database that knows no joining", async () => {
  const database = await databaseOfFormat(3);
  const { stdout } = await runCli(["prune", "--idle-days", "0", "--json", "--database", database]);
  expect(JSON.parse(stdout).sessions).toBe((await sql(database, "SELECT id FROM sessions")).length);
});

test("a removed participant leaves the lesson, and a removed teacher's participants play on", async () => {
  const { id, teacher, ann, bo, anns, bos } = await newLesson();
  expect(await run("player", "remove", bo.id, "--yes")).toMatchObject({ code: 0 });
  expect(await participantsOf(teacher.api, id)).toEqual([["Ann", anns]]);

  expect(JSON.parse((await run("player", "remove", teacher.id, "--yes")).stdout)).toMatchObject({ sessions: 1 });
  expect(await existing(id, anns, bos)).toEqual([anns]);
  await ann.api.call("pickMove", { sessionId: anns, column: 1 });
  expect(await ann.api.read(anns, "joined")).toEqual({ joined: false });
});
