import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { newFolder, newSqliteFile, sql } from "../support/database";
import { launch, runCli } from "../support/server";

function expectOneLine({ code, stdout, stderr }, pattern: RegExp) {
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringMatching(pattern)],
  });
}

test("--help and --version answer and exit", async () => {
  expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await runCli(["--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--port.*--host.*--database.*copy/s),
  });
});

test("the environment gives the settings, a flag overrides it, and a port in use is one clear line", async () => {
  const { port } = await launch();
  const env = { PORT: `${port}`, HOST: "127.0.0.1", DATABASE_URL: newSqliteFile() };
  expectOneLine(await runCli([], env), new RegExp(`${port}: the port is in use`));
  expect(existsSync(env.DATABASE_URL)).toBe(true);
  expectOneLine(await runCli(["--port", `${port}`], { ...env, PORT: "x" }), /in use/);
});

test.each([
  [["--port", "http"], /port must be a whole number/],
  [["--port", "70000"], /port must be/],
  [["--public-url", "puzzles.example"], /publicUrl must be an http/],
  [["--allow-origin", "class.example"], /allowOrigin must be/],
  [["--trust-proxy", "yes"], /trustProxy must be/],
  [["--max-sessions", "0"], /maxSessions must be .* 1 or more/],
  [["--max-database-size", "1GB"], /maxDatabaseSize must be a number of megabytes/],
  [["--database", ":memory:"], /path of a SQLite file/],
  [["--database", "mysql://user:secret@127.0.0.1/db"], /^(?!.*secret).*postgres:\/\/ URL/],
  [["--prot", "1"], /unknown option/],
  [["serve"], /too many arguments|unknown command/],
])("%j is refused", async (args, pattern) => {
  const { code, stderr } = await runCli(args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(pattern)]);
});

test("a folder is no database", async () => {
  expectOneLine(await runCli(["--port", "0", "--database", newFolder()]), /Cannot open the database/);
});

test.each<[string, (path: string) => unknown, RegExp]>([
  ["that is no database", (path) => writeFileSync(path, "notes\n".repeat(100)), /not a database/],
  ["of another program", (path) => sql(path, "CREATE TABLE sessions (sid text)"), /another program's/],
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
