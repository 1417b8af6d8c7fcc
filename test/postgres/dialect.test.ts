import { pino } from "pino";
import { openWriter } from "../../src/store/connect";
import { dialectFor } from "../../src/store/location";
import { Database } from "../../src/store/database";
import { inTransaction } from "../../src/store/sql";
import { newDatabase, sql } from "../support/database";
import { eventually, range } from "../support/helpers";

test("a channel tells other servers and not its own, and reconnects when its connection is cut", async () => {
  const database = await newDatabase();
  const heard = [new Set<number>(), new Set<number>()];
  const [ours, theirs] = await Promise.all(
    heard.map(async (keys) => {
      const opened = await Database.open(database, pino({ level: "silent" }));
      opened.channel.onChange = (changed) => changed.forEach((key) => keys.add(key));
      return opened;
    }),
  );
  const getThrough = (keys: number[]) =>
    eventually(() => {
      ours.channel.announce(keys);
      expect(keys.every((key) => heard[1].has(key))).toBe(true);
    });

  try {
    await getThrough(range(2_000_000_000, 2_000_002_000));
    await sql(
      database,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    await getThrough([7]);
    expect(heard[0].size).toBe(0);
  } finally {
    await Promise.all([ours.close(), theirs.close()]);
  }
});

test("a commit waits for the disk even where the database's default is not to", async () => {
  const database = await newDatabase();
  await sql(database, `ALTER DATABASE ${new URL(database).pathname.slice(1)} SET synchronous_commit = off`);
  const dialect = dialectFor(database);
  const writer = await openWriter(dialect);
  const shown = await inTransaction(dialect, writer, "write", (runner) => runner.query("SHOW synchronous_commit"));
  await writer.destroy();
  expect(shown).toEqual([{ synchronous_commit: "on" }]);
});

test.each([
  ["postgres://user:s3cret@db.example:5432/puzzles?sslmode=require", "postgres://db.example:5432/puzzles"],
  ["postgres://user:s3/c?r@et@db.example/puzzles", "postgres://db.example/puzzles"],
  ["postgresql://db.example/puzzles?password=s3cret", "postgres://db.example/puzzles"],
  ["postgres://db.example/puzzles?password=s3@cret", "postgres://…"],
])("%s is named without its password", (url, label) => {
  expect(dialectFor(url).label).toBe(label);
});

test("a connection that was dropped as dead is not handed out again, even in the same turn", async () => {
  const dialect = dialectFor(await newDatabase());
  const writer = await openWriter(dialect);
  dialect.dropConnections("write");
  await new Promise((resolve) => process.nextTick(resolve));
  await expect(writer.query("SELECT 1 AS one").finally(() => writer.destroy())).resolves.toEqual([{ one: 1 }]);
});
