import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Api } from "../support/api";
import { newFolder, newSqliteFile, sql } from "../support/database";
import { CLI, expectOneLine, launch, runCli } from "../support/server";

test("the environment gives the settings, a flag overrides it, and a port in use is one clear line", async () => {
  const { port } = await launch();
  const env = { PORT: `${port}`, HOST: "127.0.0.1", DATABASE_URL: newSqliteFile() };
  expectOneLine(await runCli([], env), new RegExp(`${port}: the port is in use`));
  expect(existsSync(env.DATABASE_URL)).toBe(true);
  expectOneLine(await runCli(["--port", `${port}`], { ...env, PORT: "x" }), /in use/);
});

test.each([[["--database", "mysql://user:secret@127.0.0.1/db"], /^(?!.*secret).*postgres:\/\/ URL/]])(
  "%j is refused",
  async (args, pattern) => expectOneLine(await runCli(args), pattern),
);

test.each([
  [[], "local"],
  [["--trust-proxy"], "public"],
])("with %j it says which database is open, and that it is %s", async (flags, kind) => {
  const server = await launch({ database: newSqliteFile(), flags });
  expect(server.output()).toContain(`The database is ${server.database}\nThe server is ${kind}`);
  expect(server.output()).not.toContain('"level":40');
});

test("on SIGHUP it stops cleanly, and leaves one whole file", async () => {
  const server = await launch({ database: newSqliteFile() });
  await Api.of(server).create();
  expect(await server.kill("SIGHUP")).toBe(0);
  expect(readdirSync(dirname(server.database))).toEqual(["test.sqlite"]);
});

test("a folder is no database", async () => {
  expectOneLine(await runCli(["--port", "0", "--database", newFolder()]), /Cannot open the database/);
});

test.each<[string, (path: string) => unknown, RegExp]>([
  ["that is no database", (path) => writeFileSync(path, "notes\n".repeat(100)), /not a database/],
  [
    "of a newer format",
    async (database) => {
      await (await launch({ database })).kill("SIGTERM");
      await sql(database, "INSERT INTO puzzle_sessions_migrations (timestamp, name) VALUES (1, 'Later')");
    },
    /newer format/,
  ],
])("a file %s is refused untouched", async (_, make, pattern) => {
  const path = join(newFolder(), "found.sqlite");
  await make(path);
  const before = readFileSync(path);
  expectOneLine(await runCli(["--port", "0", "--database", path]), pattern);
  expect(readFileSync(path).equals(before)).toBe(true);
});

/** Starts the server with a script that runs first. */
function startAfter(script: string, database: string) {
  const file = join(newFolder(), "first.cjs");
  writeFileSync(file, script);
  return runCli(["--port", "0", "--database", database], { NODE_OPTIONS: `--require "${file}"` });
}

test("a file that cannot be written is refused in one line", async () => {
  const file = newSqliteFile();
  await (await launch({ database: file })).kill("SIGTERM");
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

const unwritable = existsSync("/dev/full") ? ["a closed pipe", "a full disk"] : ["a closed pipe"];
test.each(unwritable)("a server whose log goes to %s goes on serving", async (where) => {
  const flags = ["--port", "0", "--host", "127.0.0.1", "--database", newSqliteFile(), "--log-level", "debug"];
  const log = where === "a full disk" ? openSync("/dev/full", "w") : "pipe";
  const child = spawn(process.execPath, [CLI, ...flags], { stdio: ["ignore", "pipe", log] });
  try {
    const [url] = /http\S+/.exec(`${await once(child.stdout, "data")}`);
    child.stderr?.destroy();
    const caller = Api.of({ url });
    const sessionId = await caller.create();
    for (const column of [1, 2, 3]) await caller.call("pickMove", { sessionId, column });
    expect(await caller.read(sessionId, "version")).toEqual({ version: 4 });
  } finally {
    child.kill("SIGKILL");
  }
});
