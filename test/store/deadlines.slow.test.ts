import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { Database } from "../../src/store/database";
import { newDatabase } from "../support/database";
import { times } from "../support/helpers";

let log: { msg: string; cause: string }[];
let database: Database;
let deadlineMs: number;

const open = async () =>
  Database.open(await newDatabase(), pino({ level: "error" }, { write: (line) => log.push(JSON.parse(line)) }));

beforeEach(async () => {
  log = [];
  database = await open();
  deadlineMs = database.dialect.limits.seconds * 1_000;
});
afterEach(() => database.close());

const select = (source) => source.query("SELECT 1 AS one");

test("work that waits in line for longer than the deadline succeeds, and nothing is logged", async () => {
  const slowly = async (source) => (await sleep(deadlineMs / 10), select(source));
  const results = await Promise.all([
    ...times(13, () => database.write(slowly)),
    ...times(13 * database.dialect.limits.reads, () => database.read(slowly)),
  ]);
  expect([results, log]).toEqual([results.map(() => [{ one: 1 }]), []]);
});

test("an event loop that is blocked for longer than the deadline is no outage", async () => {
  const reads = times(30, () => database.read(select));
  await new Promise(setImmediate);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, deadlineMs + 500);
  expect([await Promise.all(reads), log]).toEqual([times(30, () => [{ one: 1 }]), []]);
});

test("a write that hangs is an outage for those behind it too, and theirs are never run", async () => {
  let resume: () => void;
  const hung = database.write(() => new Promise<void>((resolve) => (resume = resolve)));
  const behind = jest.fn(select);
  for (const outcome of await Promise.allSettled([hung, database.write(behind), database.write(behind)])) {
    expect(outcome).toMatchObject({ reason: { code: "UNAVAILABLE" } });
  }
  expect(log[0]).toMatchObject({ msg: "The database failed", cause: expect.stringContaining("no answer") });

  resume();
  expect(await database.write(select)).toEqual([{ one: 1 }]);
  expect(behind).not.toHaveBeenCalled();
});

test("a close finishes the work that was accepted, and refuses later work without logging a failure", async () => {
  const closing = await open();
  const accepted = [closing.read(select), closing.write(select)];
  await closing.close();
  expect(await Promise.all(accepted)).toEqual(times(2, () => [{ one: 1 }]));
  await expect(closing.read(select)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await expect(closing.write(select)).rejects.toMatchObject({ code: "UNAVAILABLE" });
  expect(log).toEqual([]);
});
