import { existsSync, readFileSync } from "node:fs";
import { pino } from "pino";
import { Database } from "../../src/store/database";
import { readStats } from "../../src/store/operator/listings";
import { Api } from "../support/api";
import { dump, newDatabase, sql } from "../support/database";
import { databaseOfFormat, quietCopy } from "../support/fixtures";
import { range } from "../support/helpers";
import { launch, runCli } from "../support/server";

const formatOf = async (database: string) => (await readStats(database)).format;
const migrate = async (database: string) => (await Database.open(database, pino({ level: "silent" }))).close();

/** Adds sessions as release 1 would have, with no events. */
function addSessions(database: string, count: number) {
  const rows = range(1, count).map((number) => `('id ${number}', 'guest', 'CLAW', 'ÄRGER ${number}', 1, 1, 1)`);
  return sql(database, `INSERT INTO sessions (id, owner, kind, title, version, created_at, updated_at) VALUES ${rows}`);
}

test.each([1, 2])(
  "copy and the commands that only read leave format %i as it is, as the copy has it",
  async (format) => {
    const [database, backup] = [await databaseOfFormat(format), await newDatabase()];
    const contents = async () => [await dump(database), existsSync(database) && readFileSync(database, "base64")];
    const before = await contents();
    const outcomes = await Promise.all([
      runCli(["copy", "--from", database, "--to", backup]),
      ...[["stats"], ["sessions"], ["player", "list"], ["prune", "--idle-days", "0"]].map((args) =>
        runCli([...args, "--database", database]),
      ),
    ]);
    expect(outcomes.map(({ code, stderr }) => [code, stderr])).toEqual(outcomes.map(() => [0, ""]));
    expect(await contents()).toEqual(before);
    expect([await dump(backup), await formatOf(database), await formatOf(backup)]).toEqual([before[0], format, format]);
  },
);

test.each([1, 2])(
  "a copy of format %i into an empty database of a later format is brought up to it",
  async (format) => {
    const [source, target] = [await databaseOfFormat(format), await newDatabase()];
    await migrate(target);
    await quietCopy(source, target);
    await migrate(source);
    expect(await dump(target)).toEqual(await dump(source));
  },
);

test("a kill during the migration changes nothing, and two servers then migrate once and lose nothing", async () => {
  const database = await databaseOfFormat(1);
  await addSessions(database, 1_500);
  const [{ key: lastKey }] = await sql(database, "SELECT max(key) AS key FROM sessions");
  await sql(database, `DELETE FROM sessions WHERE key = ${lastKey}`);
  const before = await dump(database);

  const NODE_OPTIONS = `--require "${require.resolve("../support/die-in-migration.cjs")}"`;
  expect(await runCli(["--port", "0", "--database", database], { NODE_OPTIONS })).toMatchObject({
    code: -1,
    stdout: "",
  });
  expect([await dump(database), await formatOf(database)]).toEqual([before, 1]);

  const [api, other] = (await Promise.all([launch({ database }), launch({ database })])).map((server) =>
    Api.of(server),
  );
  expect(await dump(database)).toMatchObject(before);
  expect((await api.send('{ sessions(search: "ärger") { totalCount } }')).data.sessions.totalCount).toBe(1_499);
  const [{ key }] = await sql(database, `SELECT key FROM sessions WHERE id = '${await other.create()}'`);
  expect(key).toBeGreaterThan(lastKey);
  if (existsSync(database)) expect(await sql(database, "PRAGMA auto_vacuum")).toEqual([{ auto_vacuum: 2 }]);
});
