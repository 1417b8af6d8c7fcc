import type { Requester } from "../concurrency/requester";
import type { Caller } from "../players/caller";
import type { Puzzle } from "../puzzles/puzzle";
import type { LoggedEvent } from "./events";
import type { Idempotency } from "./idempotency";
import type { Claim, SessionRecord } from "./session-store";

/** What is about to be stored. */
export interface PendingWrite {
  readonly puzzle: Puzzle;
  /** The version that the session will be at. */
  readonly version: number;
  /** The session as it is. A new one has none. */
  readonly record?: SessionRecord;
  readonly title?: string | null;
  readonly events?: readonly LoggedEvent[];
  readonly claim?: Claim;
}

export interface WriteRequest {
  readonly caller: Caller;
  readonly requester: Requester;
  readonly expectedVersion?: number;
  readonly idempotency?: Idempotency;
  /** Calls `store`, or refuses the write. The caller's limits are applied here, so the writer knows none of them. */
  guard(write: PendingWrite, store: () => Promise<SessionRecord | undefined>): Promise<SessionRecord | undefined>;
}
