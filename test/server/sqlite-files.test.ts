import { chmodSync, copyFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pino } from "pino";
import { Database } from "../../src/store/database";
import { Api } from "../support/api";
import { newFolder, newSqliteFile } from "../support/database";
import { quietCopy } from "../support/fixtures";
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

/** Starts the server with a script that runs first. */
function startAfter(script: string, database: string) {
  const file = join(newFolder(), "first.cjs");
  writeFileSync(file, script);
  return runCli(["--port", "0", "--database", database], { NODE_OPTIONS: `--require "${file}"` });
}

test("a file that cannot be written is refused in one line", async () => {
  const file = newSqliteFile();
  await (await open(file)).close();
  chmodSync(file, 0o444);
  chmodSync(dirname(file), 0o755);
  // Nothing is read-only to root, so the server gives that up once it is loaded.
  const script = `if (process.getuid() === 0) {
    require(${JSON.stringify(join(__dirname, "../../dist/index.js"))});
    process.setuid(65534);
  }`;
  expect(await startAfter(script, file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*Cannot open the database.*permission denied.*sqlite'\n$/),
  });
});

test("a driver that is not built is named with its cure, in one line, and only to those who need it", async () => {
  const script = `process.dlopen = () => { throw new Error("Could not locate the bindings file. Tried:\\n here"); };`;
  const [sqlite, postgres] = await Promise.all([
    startAfter(script, newSqliteFile()),
    startAfter(script, `postgres:///puzzles?host=${newFolder()}`),
  ]);
  expect(sqlite).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*npm rebuild sqlite3.*\n$/) });
  expect(postgres).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*Cannot open the database.*ENOENT.*\n$/),
  });
});
