import type { Player } from "../players/player-store";
import type { PuzzleKind } from "../puzzles/catalog";
import type { SessionRecord } from "./session-store";

export interface SessionFilter {
  readonly owner: string;
  readonly kind?: PuzzleKind;
  /** Plain text to find in the title, in any letter case, or "#" and the start of an id. */
  readonly search?: string;
  /** Untitled sessions of these kinds match any search. */
  readonly alsoUntitled?: readonly PuzzleKind[];
}

export type SortKey = Pick<SessionRecord, "updatedAt" | "key">;

/** A player who joined a session, and the session that they got by it. */
export interface Participant {
  readonly player: Player;
  /** The name that was given on joining. */
  readonly givenName: string | null;
  readonly record: SessionRecord;
}

/** A list's checksum changes when a session in it is added, played, renamed or deleted, on any server. */
export interface SessionLists {
  /** Gives the most recently changed first. */
  sessions(filter: SessionFilter, count: number, after?: SortKey): Promise<SessionRecord[]>;
  countSessions(filter: SessionFilter): Promise<number>;
  checksumsOfSessions(owners: readonly string[]): Promise<Map<string, number>>;

  /** Gives them in the order of joining. */
  participants(joinedId: string, count: number, afterKey?: number): Promise<Participant[]>;
  countParticipants(joinedId: string): Promise<number>;
  /** Leaves out a joined session that is gone. */
  checksumsOfParticipants(joinedIds: readonly string[]): Promise<Map<string, number>>;
}
