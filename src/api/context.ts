import type { GraphQLError } from "graphql";
import type { Requester } from "../concurrency/requester";
import type { Scheduler } from "../concurrency/scheduler";
import type { Caller } from "../players/caller";
import type { Players } from "../players/players";
import type { Feeds } from "../sessions/feeds";
import type { SessionChange } from "../sessions/session";
import type { SessionLists } from "../sessions/session-lists";
import type { SessionReader } from "../sessions/session-reader";
import type { SessionWriter } from "../sessions/session-writer";
import type { Workers } from "../workers/workers";
import type { Budget } from "./cost/budget";
import type { PlainList } from "./plain-lists";

export interface Services {
  readonly reader: SessionReader;
  readonly writer: SessionWriter;
  readonly lists: SessionLists;
  readonly feeds: Feeds;
  readonly players: Players;
  readonly workers: Workers;
  readonly scheduler: Scheduler;
  /** Whether the server answers only its own machine. */
  readonly local: boolean;
  readonly dailyStorage?: StorageQuota;
  /** Hears of each change once it is stored, and again on a repeat. The reply waits for it, and fails if it does. */
  readonly onChange?: (mutation: string, change: SessionChange, caller: Caller) => Promise<void>;
}

export interface StorageQuota {
  /** Counts what an address is about to store, or refuses it. Call the result if nothing was stored after all. */
  take(address: string, bytes: number): () => void;
}

/** What one reply is made with. Each message of a subscription has its own. */
export interface Context {
  readonly services: Services;
  readonly caller: Caller;
  readonly requester: Requester;
  readonly budget: Budget;
  /** The id of the socket's message, if it is unique to this call. A client sends it again with a retry. */
  readonly messageId?: string;
  /** The errors of items that were left out of a list. GraphQL itself could only null the whole list for them. */
  readonly omitted: GraphQLError[];
  readonly plainLists: PlainList[];
}

/** What a subscription's `subscribe` is given. It makes no reply, so it has no budget. */
export interface Subscribing<Args> {
  readonly args: Args;
  readonly context: Pick<Context, "services" | "caller" | "requester">;
}
