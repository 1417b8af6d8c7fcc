// Two workarounds rely on how TypeORM's SQLite driver works inside. When one of these fails, look at that workaround.
import type { DataSource } from "typeorm";
import { openWriter } from "../../src/store/connect";
import { dialectFor } from "../../src/store/location";
import { queryRows } from "../../src/store/sql";
import { SqliteHandle } from "../../src/store/sqlite/driver";
import { newSqliteFile } from "../support/database";

let source: DataSource;
beforeAll(async () => {
  source = await openWriter(dialectFor(newSqliteFile()));
  await source.query("CREATE TABLE numbers (n integer)");
});
afterAll(() => source.destroy());
afterEach(() => jest.restoreAllMocks());

test.each(["INSERT INTO numbers VALUES (?) RETURNING n", "UPDATE numbers SET n = ? WHERE rowid = 1 RETURNING n"])(
  "TypeORM drops the rows of %j, and queryRows keeps them",
  async (statement) => {
    const runner = source.createQueryRunner();
    expect((await runner.query(statement, [7], true)).records).toEqual([]);
    expect(await queryRows(runner, statement, [7])).toEqual([{ n: 7 }]);
  },
);

test("TypeORM uses our connection, and calls it in the one way that waits for a lock", async () => {
  const all = jest.spyOn(SqliteHandle.prototype, "all");
  for (const n of [1, 2]) expect(await source.query("SELECT ? AS n", [n])).toEqual([{ n }]);
  await source.query("SELECT 3");

  expect(all.mock.calls).toEqual([
    ["SELECT ? AS n", [1], expect.any(Function)],
    ["SELECT ? AS n", [2], expect.any(Function)],
    ["SELECT 3", undefined, expect.any(Function)],
  ]);
});
