import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { Database } from "../../../src/store/database";
import { SizeQuota } from "../../../src/store/size-quota";

const open = () => Database.open(":memory:", pino({ level: "silent" }));
const insert = (id: string) => `INSERT INTO players (id, token_hash, created_at) VALUES ('${id}', '${id}', 1)`;
const playersOf = (database: Database) => database.read((manager) => manager.query("SELECT id FROM players"));

test("each database in memory is private, makes no file, and is gone once closed", async () => {
  const [first, second] = await Promise.all([open(), open()]);
  await first.write((runner) => runner.query(insert("ann")));
  expect([await playersOf(first), await playersOf(second)]).toEqual([[{ id: "ann" }], []]);
  await Promise.all([first.close(), second.close()]);

  const third = await open();
  expect(await playersOf(third).finally(() => third.close())).toEqual([]);
  expect(readdirSync(".").filter((name) => name.includes("memory"))).toEqual([]);
});

test("a read during a write sees nothing that is then rolled back", async () => {
  const database = await open();
  let during: Promise<unknown>;
  const written = database.write(async (runner) => {
    await runner.query(insert("ann"));
    during = playersOf(database);
    await sleep(50);
    throw new Error("No room.");
  });
  await expect(written).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(await during.finally(() => database.close())).toEqual([]);
});

test("it passes the health check, and has a size", async () => {
  const database = await open();
  await database.check();
  await expect(new SizeQuota(database, 0.001).takeRoom("x")).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await database.close();
});
