import type { GraphQLError } from "graphql";
import type { Asker } from "../concurrency/asker";
import type { Scheduler } from "../concurrency/scheduler";
import type { Caller } from "../players/caller";
import type { Players } from "../players/players";
import type { Feeds } from "../sessions/feeds";
import type { SessionReader } from "../sessions/session-reader";
import type { SessionWriter } from "../sessions/session-writer";
import type { Workers } from "../workers/workers";
import type { Budget } from "./cost/budget";
import type { PlainList } from "./plain-lists";

export interface Services {
  readonly reader: SessionReader;
  readonly writer: SessionWriter;
  readonly feeds: Feeds;
  readonly players: Players;
  readonly workers: Workers;
  readonly scheduler: Scheduler;
}

/** What one reply is made with. Each message of a subscription has its own. */
export interface Context {
  readonly services: Services;
  readonly caller: Caller;
  readonly asker: Asker;
  readonly budget: Budget;
  /** The errors of items that were left out of a list. GraphQL itself could only null the whole list for them. */
  readonly omitted: GraphQLError[];
  readonly plainLists: PlainList[];
}
