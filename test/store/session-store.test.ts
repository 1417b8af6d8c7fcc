import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { Refusal } from "../../src/refusal";
import { logged, moved } from "../../src/sessions/events";
import type { Claim, SessionRecord } from "../../src/sessions/session-store";
import { Database } from "../../src/store/database";
import { SqlSessionStore } from "../../src/store/sql-session-store";
import { newDatabase, sql } from "../support/database";
import { times } from "../support/helpers";

const TIME = Date.UTC(2030, 0);
let location: string;
let log: { msg: string; stack?: string }[];
let commits: number[];
let database: Database;
let store: SqlSessionStore;

beforeEach(async () => {
  [location, log, commits] = [await newDatabase(), [], []];
  const logger = pino({}, { write: (line) => log.push(JSON.parse(line)) });
  database = await Database.open(location, logger);
  store = new SqlSessionStore(database, logger, { onCommit: (events) => commits.push(events) });
});

afterEach(async () => {
  await store.close();
  await database.close();
});

const eventsOf = (...moves: unknown[]) => moves.map((move) => logged(moved(move), TIME));

function create(claim?: Claim, changes = {}) {
  const record = {
    id: randomUUID(),
    owner: "guest",
    kind: "CLAW",
    title: null,
    version: 1,
    checksum: 0,
    joinedId: null,
    createdAt: TIME,
    updatedAt: TIME,
    ...changes,
  };
  return store.create({ record, events: eventsOf("first"), claim });
}

function append(record: SessionRecord, moves: unknown[], claim?: Claim) {
  return store.append({
    record,
    events: eventsOf(...moves),
    checksum: record.checksum + 1,
    updatedAt: TIME + 1,
    claim,
  });
}

test("the migrations make exactly the tables that the entities describe", async () => {
  const { upQueries } = await database.read(({ connection }) => connection.driver.createSchemaBuilder().log());
  expect(upQueries).toEqual([]);
});

test("a log reads back in order, up to the record's version", async () => {
  const moves = [{ text: `"'\\ ? $1 :key 지게차` }, ...times(2_500, (index) => index)];
  const first = await create();
  const record = await append(first, moves);
  expect(record).toEqual({ ...first, version: 2_502, checksum: 1, updatedAt: TIME + 1 });
  expect(await store.find(record.id)).toEqual(record);
  expect(await store.readLog(record, 1)).toEqual(eventsOf(...moves));
  expect(await store.readLog(first, 0)).toEqual(eventsOf("first"));
});

test("in one commit, a stale write and one for a session that is gone do not fail the others", async () => {
  const [fresh, stale, gone] = await Promise.all(times(3, () => create()));
  const moved = await append(stale, [1]);
  await store.remove(gone);
  const claim = { scope: stale.id, key: "k", fingerprint: "f" };

  const outcomes = await Promise.all([append(stale, [2], claim), append(gone, [2]), append(fresh, [2]), create()]);
  expect(outcomes.map((record) => record?.version)).toEqual([undefined, undefined, 2, 1]);
  expect(await store.readLog({ ...moved, version: 9 }, 1)).toEqual(eventsOf(1));
  expect([await store.findReceipt(claim), await store.readLog(gone, 0)]).toEqual([undefined, []]);
});

describe("a write that cannot be stored fails alone, and the others still share commits", () => {
  async function amongTen(write: (record: SessionRecord) => Promise<unknown>) {
    const [odd, ...healthy] = await Promise.all(times(9, () => create()));
    await sql(location, `INSERT INTO events VALUES (${odd.key}, 2, ${TIME}, 'moved', '1')`);
    commits = [];
    const move = (record: SessionRecord) => append(record, [1]);
    const before = [create(), ...healthy.slice(0, 4).map(move)];
    const failed = write(odd).catch((error) => error);
    const stored = await Promise.all([...before, ...healthy.slice(4).map(move), create()]);

    expect(stored.map(({ version }) => version)).toEqual([1, ...times(8, () => 2), 1]);
    expect([await store.lists.countSessions({ owner: "guest" }), await store.find(odd.id)]).toEqual([11, odd]);
    expect(commits.length).toBeLessThanOrEqual(4);
    return { odd, error: await failed };
  }

  test("with DATA_DAMAGED, where a stray event is in its way", async () => {
    const { odd, error } = await amongTen((record) => append(record, [1]));
    const details = { sessionId: odd.id, version: 2 };
    expect(error).toMatchObject({ code: "DATA_DAMAGED", details });
    expect(log).toContainEqual(expect.objectContaining(details));
  });

  test.each([
    ["the database refuses a value", () => create(undefined, { kind: null, title: "private" }), /not.null/i],
    ["our own code throws", (record) => append(record, [1n]), /TypeError.*BigInt[^]*store-writes/],
  ])("as a bug, with its stack and without its values, where %s", async (_, write, stack) => {
    const { error } = await amongTen(write);
    expect([error instanceof Refusal, error.stack]).toEqual([false, expect.stringMatching(stack)]);
    expect(log.at(-1)).toMatchObject({ msg: "The store has a bug", stack: error.stack });
    expect(JSON.stringify([log, error])).not.toContain("private");
  });
});

test("a read with wrong SQL is a bug, and no outage", async () => {
  await expect(database.read((manager) => manager.query("SELECT nonsense"))).rejects.not.toBeInstanceOf(Refusal);
  expect(log).toMatchObject([{ msg: "The store has a bug", stack: expect.stringContaining("nonsense") }]);
});

test("of creations with one key, one is stored", async () => {
  const claim = { scope: "guest", key: "k", fingerprint: "f" };
  const stored = [...(await Promise.all(times(3, () => create(claim)))), await create(claim)].filter(Boolean);
  expect([stored.length, await store.lists.countSessions({ owner: "guest" })]).toEqual([1, 1]);
  expect(await store.findReceipt(claim)).toEqual({ ...claim, sessionId: stored[0].id, version: 1 });
});

test("a removal checks the version if given one, and its key is never used again", async () => {
  const record = await create();
  expect([await store.remove(record, 2), await store.remove(record, 1), await store.remove(record)]).toEqual([
    false,
    true,
    false,
  ]);
  expect((await create()).key).toBeGreaterThan(record.key);
});

test("a read does not see a write that is not committed", async () => {
  const record = await create();
  await database.write(async (runner) => {
    await runner.query("UPDATE sessions SET title = 'Uncommitted'");
    expect(await store.find(record.id)).toEqual(record);
  });
});
