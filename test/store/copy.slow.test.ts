import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Api } from "../support/api";
import { dump, newDatabase, newSqliteFile, sql } from "../support/database";
import { times } from "../support/helpers";
import { CLI, launch, runCli } from "../support/server";

const copy = (from: string, to: string) => runCli(["copy", "--from", from, "--to", to]);

async function filled(database: string) {
  const server = await launch({ database });
  const token = await Api.of(server).newToken();
  const api = Api.of(server, token);
  const ids = await Promise.all(
    times(210, (seed) =>
      api.create({ random: { kind: ["WAREHOUSE", "CLAW", "WALK"][seed % 3], seed } }, { title: `제목 ${seed}` }),
    ),
  );
  await Promise.all(ids.map((sessionId) => api.call("playScript", { sessionId, idempotencyKey: "play" })));
  await api.call("deleteSession", { sessionId: ids.shift() });
  const documents = (url: string) => Promise.all(ids.map((id) => Api.of({ url }).read(id, "document")));
  return { server, token, api, ids, documents };
}

test("a SQLite file copied to the database under test and back is identical, and both can be played on", async () => {
  const [source, middle, back] = [newSqliteFile(), await newDatabase(), newSqliteFile()];
  const { server, token, ids, documents } = await filled(source);
  const [rows, expected] = [await dump(source), await documents(server.url)];

  expect(await copy(source, middle)).toMatchObject({ code: 0, stdout: expect.stringContaining("sessions: 209 rows") });
  expect(await copy(middle, back)).toMatchObject({ code: 0 });
  expect([await dump(source), await dump(back)]).toEqual([rows, rows]);

  for (const database of [middle, back]) {
    const copied = await launch({ database });
    expect(await documents(copied.url)).toEqual(expected);
    const api = Api.of(copied, token);
    await api.call("playScript", { sessionId: ids[0], idempotencyKey: "play" });
    await api.create();
    expect(await api.call("sessions", {}, "totalCount")).toEqual({ totalCount: 210 });
  }
});

test("a copy made during play is one consistent moment", async () => {
  const [source, target] = [await newDatabase(), newSqliteFile()];
  const { api, ids } = await filled(source);
  let copying = true;
  const copied = copy(source, target).finally(() => (copying = false));
  for (let turn = 0; copying; turn++) {
    await Promise.all([api.create(), api.call(turn % 2 ? "redo" : "undo", { sessionId: ids[0] })]);
  }

  expect(await copied).toMatchObject({ code: 0 });
  const [{ events, versions }] = await sql(
    target,
    "SELECT (SELECT count(*) FROM events) AS events, sum(version) AS versions FROM sessions",
  );
  expect(events).toBe(versions);
});

test("a target that holds data is refused, and so is a source that is not there", async () => {
  const database = await newDatabase();
  await Api.of(await launch({ database })).create();
  const before = await dump(database);
  expect(await copy(database, database)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("target holds data"),
  });
  expect(await dump(database)).toEqual(before);

  const [missing, target] = [newSqliteFile(), newSqliteFile()];
  expect(await copy(missing, target)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("source does not exist"),
  });
  expect([existsSync(missing), existsSync(target)]).toEqual([false, false]);
});

test("a copy that fails part of the way leaves the target empty", async () => {
  const [source, target] = [newSqliteFile(), await newDatabase()];
  await Api.of(await launch({ database: source })).create();
  await sql(source, "DROP TABLE receipts");
  expect(await copy(source, target)).toMatchObject({ code: 1, stdout: expect.stringContaining("events: 1 rows") });
  await expect(dump(target)).rejects.toThrow(/no such table|does not exist/);
});

describe("a copy that is interrupted while it writes", () => {
  let source: string;
  beforeAll(async () => {
    const server = await launch();
    const api = Api.of(server);
    await api.call("play", { sessionId: await api.create(), moves: times(19_999, () => "1") });
    source = server.database;
  });

  test.each<NodeJS.Signals>(["SIGINT", "SIGHUP", "SIGKILL"])("by %s leaves nothing under its name", async (signal) => {
    const target = newSqliteFile();
    const child = spawn(process.execPath, [CLI, "copy", "--from", source, "--to", target]);
    child.stdout.on("data", (text) => String(text).includes("players:") && child.kill(signal));
    const [code] = await once(child, "exit");

    expect([code, existsSync(target)]).toEqual([signal === "SIGKILL" ? null : 1, false]);
    if (signal !== "SIGKILL") expect(readdirSync(dirname(target))).toEqual([]);
    expect(await copy(source, target)).toMatchObject({ code: 0 });
  });
});

test("a restore beside another database's write-ahead log is refused", async () => {
  const [backup, target] = [newSqliteFile(), newSqliteFile()];
  await runCli(["player", "add", "--database", backup]);
  writeFileSync(`${target}-wal`, "its last commits");
  expect(await copy(backup, target)).toMatchObject({ code: 1, stderr: expect.stringContaining("-wal is left") });
  expect(readdirSync(dirname(target))).toEqual(["test.sqlite-wal"]);
});
