import { chmodSync, copyFileSync, renameSync, rmSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { Database } from "../../src/store/database";
import { Api } from "../support/api";
import { newSqliteFile, sql } from "../support/database";
import { quietCopy } from "../support/fixtures";
import { eventually, times } from "../support/helpers";
import { launch, runCli } from "../support/server";

const open = (file: string) => Database.open(file, pino({ level: "silent" }));
const write = (database: Database, during = () => {}) =>
  database.write(async (runner) => {
    await runner.query("INSERT INTO players (id, token_hash, created_at) VALUES (random(), random(), 1)");
    during();
  });

test.each<[string, (file: string, backup: string) => void]>([
  ["is removed", (file) => rmSync(file)],
  ["loses its write-ahead log", (file) => rmSync(`${file}-wal`)],
  ["loses the index of that log", (file) => rmSync(`${file}-shm`)],
  ["is replaced by a backup", (file, backup) => renameSync(backup, file)],
  ["is overwritten with a backup", (file, backup) => copyFileSync(backup, file)],
  ["is emptied", (file) => truncateSync(file)],
])("when the file %s, not even the write under way is acknowledged", async (_, harm) => {
  const [file, backup] = [newSqliteFile(), newSqliteFile()];
  const database = await open(file);
  await write(database);
  await quietCopy(file, backup);

  const unavailable = { code: "UNAVAILABLE" };
  await expect(write(database, () => harm(file, backup))).rejects.toMatchObject(unavailable);
  await expect(write(database)).rejects.toMatchObject(unavailable);
  await expect(database.read((manager) => manager.query("SELECT 1"))).rejects.toMatchObject(unavailable);
  await database.close();
});

test("a symbolic link, a checkpoint, and another server's coming and going raise no alarm", async () => {
  const [file, link] = [newSqliteFile(), newSqliteFile()];
  const other = await open(file);
  symlinkSync(file, link);
  const database = await open(link);
  await other.write((runner) => runner.query("CREATE TABLE large AS SELECT zeroblob(5000000)"));
  await other.close();
  await expect(write(database)).resolves.toBeUndefined();
  await database.close();
});

test("a server whose folder is removed refuses moves, fails its health check and says why", async () => {
  const server = await launch();
  const sessionId = await Api.of(server).create();
  rmSync(dirname(server.database), { recursive: true });
  expect(await server.health()).toBe(503);
  expect(await Api.of(server).refused("pickMove", { sessionId, column: 1 })).toMatchObject({ code: "UNAVAILABLE" });
  expect(server.output()).toContain("was removed or replaced");
});

describe("a plain copy of the file alone has all 30 sessions", () => {
  async function serverWithSessions() {
    const server = await launch();
    await Promise.all(times(30, () => Api.of(server).create()));
    return server;
  }
  function sessionsInCopy(file: string) {
    const copy = newSqliteFile();
    copyFileSync(file, copy);
    return sql(copy, "SELECT id FROM sessions");
  }

  test("after the server's terminal is closed", async () => {
    const server = await serverWithSessions();
    expect(await server.kill("SIGHUP")).toBe(0);
    expect(await sessionsInCopy(server.database)).toHaveLength(30);
  });

  test("while the server is idle", async () => {
    const { database } = await serverWithSessions();
    await eventually(async () => expect(await sessionsInCopy(database)).toHaveLength(30));
  });
});

test("a checkpoint that a long read puts off is made once that read ends", async () => {
  const file = newSqliteFile();
  const database = await open(file);
  const logBytes = () => statSync(`${file}-wal`).size;
  await database.read(async (manager) => {
    await manager.query("BEGIN");
    await manager.query("SELECT * FROM players");
    await write(database);
    await sleep(1_000);
    expect(logBytes()).toBeGreaterThan(0);
    await manager.query("COMMIT");
  });
  await eventually(() => expect(logBytes()).toBe(0)).finally(() => database.close());
});

test("only its owner can read a new database, its log or a backup, and an existing file keeps its mode", async () => {
  const modeOf = (name: string) => (statSync(name).mode & 0o777).toString(8);
  const [added, backup] = [newSqliteFile(), newSqliteFile()];
  const { database } = await launch();
  await Promise.all([
    runCli(["player", "add", "--database", added]),
    runCli(["copy", "--from", database, "--to", backup]),
  ]);
  expect([database, `${database}-wal`, `${database}-shm`, added, backup].map(modeOf)).toEqual(times(5, () => "600"));

  chmodSync(added, 0o660);
  await (await open(added)).close();
  expect(modeOf(added)).toBe("660");
});
