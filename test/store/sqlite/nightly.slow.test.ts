import { spawnSync } from "node:child_process";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Api } from "../../support/api";
import { dump, newFolder, newSqliteFile, sql } from "../../support/database";
import { codeBlocks } from "../../support/docs";
import { CLI, launch, runCli } from "../../support/server";

/** Runs the documented script with only the variables of the documented crontab, beside a backup that is due to go. */
function runNightly(database: string) {
  const backups = newFolder();
  writeFileSync(join(backups, "old.sqlite"), "");
  utimesSync(join(backups, "old.sqlite"), 1, 1);
  const script = codeBlocks("docs/operating.md", "sh")
    .find((block) => block.startsWith("#!"))
    .replace(/^cli=.*\ndatabase=.*\nbackups=.*/m, `cli=${CLI}\ndatabase=${database}\nbackups=${backups}`);
  const crontab = codeBlocks("docs/operating.md", "crontab")[0].replace("/usr/local/bin", dirname(process.execPath));
  const env = Object.fromEntries(Array.from(crontab.matchAll(/^(\w+)=(.*)/gm), ([, name, value]) => [name, value]));
  const { status } = spawnSync("/bin/sh", ["-c", script], { env, cwd: env.HOME });
  return { status, backups: readdirSync(backups).map((name) => join(backups, name)) };
}

test("the nightly script replaces an old backup with one that restores, unless a session is damaged", async () => {
  const server = await launch({ database: newSqliteFile() });
  await Api.of(server).call("playScript", { sessionId: await Api.of(server).create() });
  const { status, backups } = runNightly(server.database);
  expect([status, backups]).toEqual([0, [expect.stringMatching(/\d{6}\.sqlite$/)]]);
  const restored = newSqliteFile();
  await runCli(["copy", "--from", backups[0], "--to", restored]);
  expect(await dump(restored)).toEqual(await dump(server.database));

  await sql(server.database, "DELETE FROM events WHERE version = 3");
  expect(runNightly(server.database)).toEqual({
    status: 2,
    backups: [expect.stringMatching(/\d{6}\.sqlite$/), expect.stringMatching(/old\.sqlite$/)],
  });
});
