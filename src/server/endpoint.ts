import type { GraphQLSchema } from "graphql";
import type { Logger } from "pino";
import type { Services } from "../api/context";
import { buildApiSchema } from "../api/schema";
import { Scheduler } from "../concurrency/scheduler";
import { Players } from "../players/players";
import { Feeds } from "../sessions/feeds";
import { SessionReader } from "../sessions/session-reader";
import { SessionWriter } from "../sessions/session-writer";
import { Database } from "../store/database";
import { SizeQuota } from "../store/size-quota";
import { SqlPlayerStore } from "../store/sql-player-store";
import { SqlSessionStore } from "../store/sql-session-store";
import { Workers } from "../workers/workers";
import { type AddressOf, createAddressOf } from "./address";
import { changeHook } from "./change-hook";
import { DailyStorage } from "./daily-storage";
import { Admission } from "./graphql/admission";
import { RequestChecker } from "./graphql/check-request";
import { Memory } from "./graphql/reservation";
import { createLogger } from "./logger";
import type { Metrics } from "./metrics";
import { createRateLimit, type RateLimit } from "./rate-limit";
import type { Settings } from "./settings";

/** What the two transports share. */
export interface Endpoint {
  readonly settings: Settings;
  readonly schema: GraphQLSchema;
  readonly services: Services;
  readonly database: Database;
  readonly admission: Admission;
  readonly memory: Memory;
  readonly rateLimit: RateLimit;
  readonly addressOf: AddressOf;
  readonly logger: Logger;
  readonly metrics?: Metrics;
  close(): Promise<void>;
}

/** Opens the database, and wires together everything behind the transports. */
export async function openEndpoint(settings: Settings, metrics?: Metrics): Promise<Endpoint> {
  const { maxSessions, maxDatabaseSize, logLevel } = settings;
  const logger = createLogger(logLevel);
  const schema = buildApiSchema();

  const database = await Database.open(settings.database, logger);
  const size = maxDatabaseSize < Infinity ? new SizeQuota(database, maxDatabaseSize) : undefined;
  const onCommit = metrics?.countCommit.bind(metrics);
  const store = new SqlSessionStore(database, logger, { maxSessions, size, onCommit });

  const scheduler = new Scheduler();
  const reader = new SessionReader(store, scheduler, logger);
  const feeds = new Feeds(store, reader, scheduler);
  const writer = new SessionWriter(store, reader, feeds);
  const workers = new Workers();
  const players = new Players(new SqlPlayerStore(database, size), settings, logger);
  const dailyStorage = settings.dailyStorage > 0 ? new DailyStorage(settings.dailyStorage) : undefined;
  const onChange = settings.onChange && changeHook(settings.onChange, logger);
  const services = {
    reader,
    writer,
    lists: store.lists,
    feeds,
    players,
    workers,
    scheduler,
    dailyStorage,
    onChange,
    local: settings.local,
  };
  const rateLimit = createRateLimit(settings.rateLimit);
  const addressOf = createAddressOf(settings, logger);
  const admission = new Admission(rateLimit, services, new RequestChecker(schema));

  async function close(): Promise<void> {
    feeds.close();
    players.close();
    await workers.close();
    await store.close();
    await database.close();
  }

  return {
    settings,
    schema,
    services,
    database,
    admission,
    memory: new Memory(),
    rateLimit,
    addressOf,
    logger,
    metrics,
    close,
  };
}
