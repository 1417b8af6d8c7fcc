import { existsSync } from "node:fs";
import { Api } from "../support/api";
import { dump, newDatabase, newSqliteFile, sql } from "../support/database";
import { launch, runCli } from "../support/server";

const copy = (from: string, to: string) => runCli(["copy", "--from", from, "--to", to]);

test("a copy of a database that is being served has every row", async () => {
  const [source, target] = [await newDatabase(), await newDatabase()];
  const server = await launch({ database: source });
  const api = Api.of(server, await Api.of(server).newToken());
  await api.call("playScript", { sessionId: await api.create(), idempotencyKey: "play" });
  expect(await copy(source, target)).toMatchObject({ code: 0, stdout: expect.stringContaining("events: 9 rows") });
  expect(await dump(target)).toEqual(await dump(source));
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
