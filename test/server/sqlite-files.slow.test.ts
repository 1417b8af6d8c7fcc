import { copyFileSync, renameSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { pino } from "pino";
import { Database } from "../../src/store/database";
import { Api } from "../support/api";
import { newSqliteFile } from "../support/database";
import { quietCopy } from "../support/fixtures";
import { launch } from "../support/server";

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
