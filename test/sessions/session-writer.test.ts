import { pino } from "pino";
import { Scheduler } from "../../src/concurrency/scheduler";
import { Caller } from "../../src/players/caller";
import { findExample } from "../../src/puzzles/examples";
import { Abandoned } from "../../src/refusal";
import { newDraft } from "../../src/sessions/drafts";
import { Feeds } from "../../src/sessions/feeds";
import { SessionReader } from "../../src/sessions/session-reader";
import { SessionWriter } from "../../src/sessions/session-writer";
import { Database } from "../../src/store/database";
import { SqlSessionStore } from "../../src/store/sql-session-store";
import { newSqliteFile } from "../support/database";
import { times } from "../support/helpers";

const request = { caller: new Caller(null, true), approve() {} };
const draft = async () => newDraft(findExample("claw-1"), undefined);
let writer: SessionWriter;
let close: () => Promise<void>;

beforeEach(async () => {
  const [logger, scheduler] = [pino({ level: "silent" }), new Scheduler()];
  const database = await Database.open(newSqliteFile(), logger);
  const store = new SqlSessionStore(database, logger);
  const reader = new SessionReader(store, scheduler, logger);
  const feeds = new Feeds(store, reader, scheduler);
  writer = new SessionWriter(store, reader, feeds, scheduler);
  close = () => (feeds.close(), database.close());
});

afterEach(() => close());

test("a session that is slow to make holds up no other", async () => {
  let finish;
  const slow = writer.create(request, () => new Promise((resolve) => (finish = resolve)));
  for (let count = 0; count < 40; count++) await writer.create(request, draft);
  finish(draft());
  expect((await slow).record.key).toBe(41);
});

test("callers who leave fail none of those who wait behind them", async () => {
  const left = Promise.allSettled(times(20, () => writer.create(request, () => Promise.reject(new Abandoned()))));
  expect(await Promise.all(times(20, () => writer.create(request, draft)))).toHaveLength(20);
  await left;
});
