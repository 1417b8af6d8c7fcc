import type { Logger } from "pino";
import type { Services } from "../api/context";
import { Scheduler } from "../concurrency/scheduler";
import { Players } from "../players/players";
import { Feeds } from "../sessions/feeds";
import { SessionReader } from "../sessions/session-reader";
import { SessionWriter } from "../sessions/session-writer";
import { Database } from "../store/database";
import type { CommitListener } from "../store/group-commit";
import { SizeQuota } from "../store/size-quota";
import { SqlPlayerStore } from "../store/sql-player-store";
import { SqlSessionStore } from "../store/sql-session-store";
import { Workers } from "../workers/workers";
import type { Settings } from "./settings";

export interface OpenServices extends Services {
  readonly checkDatabase: () => Promise<void>;
  readonly close: () => Promise<void>;
}

/** Opens the database, and wires together everything behind the API. */
export async function openServices(
  settings: Settings,
  logger: Logger,
  onCommit?: CommitListener,
): Promise<OpenServices> {
  const database = await Database.open(settings.database, logger);
  const { maxSessions, maxDatabaseSize } = settings;
  const size = maxDatabaseSize < Infinity ? new SizeQuota(database, maxDatabaseSize) : undefined;
  const store = new SqlSessionStore(database, logger, { maxSessions, size, onCommit });
  const scheduler = new Scheduler();
  const reader = new SessionReader(store, scheduler, logger);
  const feeds = new Feeds(store, reader, scheduler);
  const workers = new Workers();
  const players = new Players(new SqlPlayerStore(database, size), settings, logger);
  return {
    reader,
    feeds,
    workers,
    scheduler,
    writer: new SessionWriter(store, reader, feeds),
    players,
    checkDatabase: () => database.check(),
    async close() {
      feeds.close();
      players.close();
      await workers.close();
      await store.close();
      await database.close();
    },
  };
}
