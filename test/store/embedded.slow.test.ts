import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { newDatabase } from "../support/database";
import { ROOT } from "../support/docs";

/** An app that uses both drivers itself. It ends only when nothing keeps it alive. */
const APP = `
const [pg, sqlite3, { pino }] = ["pg", "sqlite3", "pino"].map(require);
const ownOf = (object) => Object.getOwnPropertyDescriptors(object);
const globals = () => ({
  bigint: pg.types.getTypeParser(pg.types.builtins.INT8)("1"),
  defaults: { ...pg.defaults },
  prototypes: [pg.Client, sqlite3.Database, sqlite3.Statement].map(({ prototype }) => ownOf(prototype)),
  umask: process.umask(),
  listeners: process.eventNames().map((name) => [name, process.listenerCount(name)]),
  environment: { ...process.env },
});
const logger = pino({ level: "silent" });
const before = globals();
const { Database } = require("./dist/store/database");
Database.open(process.argv[1], logger).then(async (database) => {
  await database.write((runner) => runner.query("DELETE FROM players"));
  await database.check();
  await database.close();
  const { isDeepStrictEqual } = require("node:util");
  const changed = Object.keys(before).filter((name) => !isDeepStrictEqual(globals()[name], before[name]));
  console.log(changed, process.getActiveResourcesInfo().filter((kind) => kind === "Timeout"));
});`;

test.each([
  ["the database under test", newDatabase],
  ["a database in memory", () => ":memory:"],
])("%s changes nothing global, and keeps nothing alive once closed", async (_, location) => {
  const ended = promisify(execFile)(process.execPath, ["-e", APP, await location()], { cwd: ROOT, timeout: 60_000 });
  expect(await ended).toEqual({ stdout: "[] []\n", stderr: "" });
});
