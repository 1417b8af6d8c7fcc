import type { PuzzleKind } from "../puzzles/catalog";
import type { LoggedEvent } from "./events";
import type { SessionLists } from "./session-lists";

/** What is known of a session without reading its log. Times are epoch milliseconds. */
export interface SessionRecord {
  /** The store's own number for it, in the order of creation. After a failover it may be another session's. */
  readonly key: number;
  readonly id: string;
  readonly owner: string;
  readonly kind: PuzzleKind;
  readonly title: string | null;
  readonly version: number;
  /** That of its log, except where the last event was stored in an earlier format. */
  readonly checksum: number;
  /** The id of the session that its player joined to get it. That one may have been deleted since. */
  readonly joinedId: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** An idempotency key, and the call that it came with. The scope is a session's id or, for a new session, its owner. */
export interface Claim {
  readonly scope: string;
  readonly key: string;
  readonly fingerprint: string;
}

/** A claim that was stored, with the last event of its call. */
export interface Receipt extends Claim {
  readonly sessionId: string;
  readonly version: number;
}

export interface Creation {
  readonly record: Omit<SessionRecord, "key">;
  readonly events: readonly LoggedEvent[];
  readonly claim?: Claim;
  /** The name that was given on joining. */
  readonly participantName?: string | null;
}

export interface Append {
  /** The session as it was when the events were decided on. */
  readonly record: SessionRecord;
  readonly events: readonly LoggedEvent[];
  /** That of the log with these events. */
  readonly checksum: number;
  readonly updatedAt: number;
  readonly claim?: Claim;
}

/**
 * A write resolves only once it is on disk, and a read never sees one that is not.
 * In an outage a method fails with `UNAVAILABLE`, and then the outcome of a write is unknown. Any other failure has
 * stored nothing, and is that call's alone: `LIMIT_EXCEEDED` from a quota, `DATA_DAMAGED`, or a bug.
 */
export interface SessionStore {
  readonly lists: SessionLists;

  find(id: string): Promise<SessionRecord | undefined>;
  findAll(ids: readonly string[]): Promise<SessionRecord[]>;
  /** Finds the session that an owner got by joining another. */
  findJoined(joinedId: string, owner: string): Promise<SessionRecord | undefined>;
  /** Gives the events after `afterVersion`, up to the record's version. They stop short where the log is gone or damaged. */
  readLog(record: SessionRecord, afterVersion: number): Promise<LoggedEvent[]>;
  findReceipt(claim: Claim): Promise<Receipt | undefined>;

  /** Stores nothing, and gives undefined, when the claim's key is taken or the owner has joined that session already. */
  create(creation: Creation): Promise<SessionRecord | undefined>;

  // These three store nothing when the session is gone. Nor do they wait for one that something else has locked.
  /** Stores nothing when the stored log is not the record's, or the claim's key is taken. */
  append(append: Append): Promise<SessionRecord | undefined>;
  rename(record: SessionRecord, title: string | null, updatedAt: number): Promise<SessionRecord | undefined>;
  /** Deletes nothing when the session is not at `version`, if one is given. */
  remove(record: SessionRecord, version?: number): Promise<boolean>;

  /** Hears of sessions that other servers changed, where the database can tell. It may miss some. */
  onChangeElsewhere(listener: (ids: readonly string[]) => void): void;
}
