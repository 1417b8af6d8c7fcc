import type { GraphQLError } from "graphql";
import type { Scheduler } from "../concurrency/scheduler";
import type { PasteReader } from "../paste/paste-reader";
import type { PlannerPool } from "../planning/planner-pool";
import type { Caller } from "../players/caller";
import type { Players } from "../players/players";
import type { Feeds } from "../sessions/feeds";
import type { SessionReader } from "../sessions/session-reader";
import type { SessionWriter } from "../sessions/session-writer";
import type { Budget } from "./cost/budget";
import type { PlainList } from "./plain-lists";

export interface Services {
  readonly reader: SessionReader;
  readonly writer: SessionWriter;
  readonly feeds: Feeds;
  readonly players: Players;
  readonly pastes: PasteReader;
  readonly planners: PlannerPool;
  readonly scheduler: Scheduler;
}

/** What one reply is made with. Each message of a subscription has its own. */
export interface Context {
  readonly services: Services;
  readonly caller: Caller;
  readonly budget: Budget;
  /** The errors of items that were left out of a list. GraphQL itself could only null the whole list for them. */
  readonly omitted: GraphQLError[];
  readonly plainLists: PlainList[];
  /** The signal aborts when the caller leaves. */
  readonly signal: () => AbortSignal;
}
