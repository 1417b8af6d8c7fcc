import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { version } from "../../package.json";
import { pageAddresses } from "../../src/cli/page-addresses";
import { newSqliteFile, sql } from "../support/database";
import { expectOneLine, runCli } from "../support/server";

test("--help and --version answer and exit", async () => {
  expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await runCli(["--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--port.*--host.*--database.*copy/s),
  });
});

test.each([
  [["--port", "http"], /port must be a whole number/],
  [["--port", "70000"], /port must be/],
  [["--public-url", "puzzles.example"], /publicUrl must be an http/],
  [["--allow-origin", "class.example"], /allowOrigin must be/],
  [["--trust-proxy", "yes"], /trustProxy must be/],
  [["--max-sessions", "0"], /maxSessions must be .* 1 or more/],
  [["--max-database-size", "1GB"], /maxDatabaseSize must be a number of megabytes/],
  [["--daily-storage", "1GB"], /dailyStorage must be a number of megabytes/],
  [["--prot", "1"], /unknown option/],
  [["serve"], /too many arguments|unknown command/],
])("%j is refused", async (args, pattern) => {
  const { code, stderr } = await runCli(args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(pattern)]);
});

test("the address to play at is one that people can open", () => {
  expect(pageAddresses("http://127.0.0.1:4000/graphql")).toEqual(["http://127.0.0.1:4000/"]);
  expect(pageAddresses("http://0.0.0.0:4000/graphql", "https://a.example/class/")).toEqual([
    "https://a.example/class/",
  ]);
  const own = Object.values(networkInterfaces()).flat();
  const openable = ["localhost", ...own.map(({ address }) => address)].map((host) => `http://${host}:4000/`);
  for (const host of ["0.0.0.0", "[::]"]) expect(openable).toContain(pageAddresses(`http://${host}:4000/graphql`)[0]);
});

// The other refusals that need a whole start are in start-up.slow.test.ts.
test("another program's database is refused untouched", async () => {
  const path = newSqliteFile();
  await sql(path, "CREATE TABLE sessions (sid text)");
  const before = readFileSync(path);
  expectOneLine(await runCli(["--port", "0", "--database", path]), /another program's/);
  expect(readFileSync(path).equals(before)).toBe(true);
});
