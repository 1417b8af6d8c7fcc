import { pino } from "pino";
import { Scheduler } from "../../src/concurrency/scheduler";
import { Caller } from "../../src/players/caller";
import { findExample } from "../../src/puzzles/examples";
import { newDraft } from "../../src/sessions/drafts";
import { Feeds } from "../../src/sessions/feeds";
import { SessionReader } from "../../src/sessions/session-reader";
import { SessionWriter } from "../../src/sessions/session-writer";
import { Database } from "../../src/store/database";
import { SqlSessionStore } from "../../src/store/sql-session-store";
import { newSqliteFile } from "../support/database";

test("a session that is slow to make holds up no other", async () => {
  const [logger, scheduler] = [pino({ level: "silent" }), new Scheduler()];
  const database = await Database.open(newSqliteFile(), logger);
  const store = new SqlSessionStore(database, logger);
  const reader = new SessionReader(store, scheduler, logger);
  const feeds = new Feeds(store, reader, scheduler);
  const writer = new SessionWriter(store, reader, feeds, scheduler);
  const request = { caller: new Caller(null, true), approve() {} };
  const draft = async () => newDraft(findExample("claw-1"), undefined);

  let finish;
  const slow = writer.create(request, () => new Promise((resolve) => (finish = resolve)));
  for (let count = 0; count < 40; count++) await writer.create(request, draft);
  finish(draft());
  expect((await slow).record.key).toBe(41);
  feeds.close();
  await database.close();
});
