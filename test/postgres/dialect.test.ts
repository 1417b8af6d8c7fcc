import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { openWriter } from "../../src/store/connect";
import { Database } from "../../src/store/database";
import { dialectFor } from "../../src/store/location";
import { inTransaction } from "../../src/store/sql";
import { newDatabase, sql } from "../support/database";
import { eventually, times } from "../support/helpers";

test("a channel tells other servers and not its own, and reconnects when its connection is cut", async () => {
  const database = await newDatabase();
  const heard = [new Set<string>(), new Set<string>()];
  const [ours, theirs] = await Promise.all(
    heard.map(async (ids) => {
      const opened = await Database.open(database, pino({ level: "silent" }));
      opened.channel.onChange = (changed) => changed.forEach((id) => ids.add(id));
      return opened;
    }),
  );
  const getThrough = (ids: string[]) =>
    eventually(() => {
      ours.channel.announce(ids);
      expect(ids.every((id) => heard[1].has(id))).toBe(true);
    });

  try {
    await getThrough(times(2_000, () => randomUUID()));
    await sql(
      database,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    await getThrough([randomUUID()]);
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
