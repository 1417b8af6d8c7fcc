import type { PuzzleKind } from "../puzzles/catalog";
import type { LoggedEvent } from "./events";

/** What is known of a session without reading its log. Times are epoch milliseconds. */
export interface SessionRecord {
  /** The store's own number for it, never reused. */
  readonly key: number;
  readonly id: string;
  readonly owner: string;
  readonly kind: PuzzleKind;
  readonly title: string | null;
  readonly version: number;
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
}

export interface Append {
  /** The session as it was when the events were decided on. */
  readonly record: SessionRecord;
  readonly events: readonly LoggedEvent[];
  readonly updatedAt: number;
  readonly claim?: Claim;
}

export interface SessionFilter {
  readonly owner: string;
  readonly kind?: PuzzleKind;
  /** Plain text to find in the title, in any letter case. */
  readonly search?: string;
}

export type ListPlace = Pick<SessionRecord, "updatedAt" | "key">;

/**
 * A write resolves only once it is on disk, and a read never sees one that is not.
 * In an outage a method fails with `UNAVAILABLE`, and then the outcome of a write is unknown. Any other failure has
 * stored nothing, and is that call's alone: `LIMIT_EXCEEDED` from a quota, `DATA_DAMAGED`, or a bug.
 */
export interface SessionStore {
  find(id: string): Promise<SessionRecord | undefined>;
  findByKeys(keys: readonly number[]): Promise<SessionRecord[]>;
  /** Gives the most recently changed first. */
  list(filter: SessionFilter, count: number, after?: ListPlace): Promise<SessionRecord[]>;
  count(filter: SessionFilter): Promise<number>;
  /** Gives the events after `afterVersion`, up to the record's version. They stop short where the log is gone or damaged. */
  readLog(record: SessionRecord, afterVersion: number): Promise<LoggedEvent[]>;
  findReceipt(claim: Claim): Promise<Receipt | undefined>;

  /** Stores nothing, and gives undefined, when the claim's key is taken. */
  create(creation: Creation): Promise<SessionRecord | undefined>;
  /** Stores nothing, and gives undefined, unless the session is still there and at the record's version. */
  append(append: Append): Promise<SessionRecord | undefined>;
  rename(record: SessionRecord, title: string | null, updatedAt: number): Promise<SessionRecord | undefined>;
  /** Gives false when the session is gone already, or is not at `version` if one is given. */
  remove(record: SessionRecord, version?: number): Promise<boolean>;

  /** Hears of sessions that other servers changed, where the database can tell. It may miss some. */
  onChangeElsewhere(listener: (keys: readonly number[]) => void): void;
}
