import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { logged, moved } from "../../src/sessions/events";
import type { Claim, SessionRecord } from "../../src/sessions/session-store";
import { Database } from "../../src/store/database";
import { SqlSessionStore } from "../../src/store/sql-session-store";
import { newDatabase } from "../support/database";
import { times } from "../support/helpers";

const TIME = Date.UTC(2030, 0);
let database: Database;
let store: SqlSessionStore;

beforeEach(async () => {
  const logger = pino({ level: "silent" });
  database = await Database.open(await newDatabase(), logger);
  store = new SqlSessionStore(database, logger);
});

afterEach(async () => {
  await store.close();
  await database.close();
});

const eventsOf = (...moves: unknown[]) => moves.map((move) => logged(moved(move), TIME));

function create(claim?: Claim) {
  const record = {
    id: randomUUID(),
    owner: "guest",
    kind: "CLAW",
    title: null,
    version: 1,
    createdAt: TIME,
    updatedAt: TIME,
  };
  return store.create({ record, events: eventsOf("first"), claim });
}

function append(record: SessionRecord, moves: unknown[], claim?: Claim) {
  return store.append({ record, events: eventsOf(...moves), updatedAt: TIME + 1, claim });
}

test("the migrations make exactly the tables that the entities describe", async () => {
  const { upQueries } = await database.read(({ connection }) => connection.driver.createSchemaBuilder().log());
  expect(upQueries).toEqual([]);
});

test("a log reads back in order, up to the record's version", async () => {
  const moves = [{ text: `"'\\ ? $1 :key 지게차` }, ...times(2_500, (index) => index)];
  const first = await create();
  const record = await append(first, moves);
  expect(record).toEqual({ ...first, version: 2_502, updatedAt: TIME + 1 });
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

test("of creations with one key, one is stored", async () => {
  const claim = { scope: "guest", key: "k", fingerprint: "f" };
  const stored = [...(await Promise.all(times(3, () => create(claim)))), await create(claim)].filter(Boolean);
  expect([stored.length, await store.count({ owner: "guest" })]).toEqual([1, 1]);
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
