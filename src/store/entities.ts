// These use no decorators, which would list them in TypeORM's global metadata for the host app to find.
import { EntitySchema } from "typeorm";
import type { SessionEvent } from "../sessions/events";
import { foldCase } from "../sessions/labels";
import type { Receipt, SessionRecord } from "../sessions/session-store";

export class PlayerRow {
  id!: string;
  tokenHash!: string;
  createdAt!: number;
  /** A replacement that has not been used yet. Its first use makes it the token. */
  nextTokenHash!: string | null;
  name!: string | null;
}

const players = new EntitySchema<PlayerRow>({
  name: "PlayerRow",
  target: PlayerRow,
  tableName: "players",
  columns: {
    id: { type: "text", primary: true },
    tokenHash: { type: "text", name: "token_hash" },
    createdAt: { type: "bigint", name: "created_at" },
    nextTokenHash: { type: "text", name: "next_token_hash", nullable: true },
    name: { type: "text", name: "display_name", nullable: true },
  },
  indices: [
    { name: "players_by_token", columns: ["tokenHash"], unique: true },
    { name: "players_by_next_token", columns: ["nextTokenHash"], unique: true },
  ],
});

/** Gives SQL for the name of the player whose id is in `column`. The commands that only read also meet older formats. */
export function nameOf(column: string, format: number): string {
  return format < 3 ? "NULL" : `(SELECT display_name FROM players WHERE players.id = ${column})`;
}

export class SessionRow implements SessionRecord {
  key!: number;
  id!: string;
  owner!: string;
  kind!: SessionRecord["kind"];
  title!: string | null;
  version!: number;
  createdAt!: number;
  updatedAt!: number;
  /** What a search looks in. The databases' own ways to ignore case differ, and SQLite's knows only ASCII. */
  foldedTitle?: string | null;
  checksum!: number;
  joinedId!: string | null;
  participantName?: string | null;
}

const sessions = new EntitySchema<SessionRow>({
  name: "SessionRow",
  target: SessionRow,
  tableName: "sessions",
  columns: {
    key: { type: "integer", primary: true, generated: "increment" },
    id: { type: "text" },
    owner: { type: "text" },
    kind: { type: "text" },
    title: { type: "text", nullable: true },
    version: { type: "integer" },
    createdAt: { type: "bigint", name: "created_at" },
    updatedAt: { type: "bigint", name: "updated_at" },
    foldedTitle: { type: "text", name: "folded_title", nullable: true, select: false },
    checksum: { type: "integer", default: 0 },
    joinedId: { type: "text", name: "joined_id", nullable: true },
    participantName: { type: "text", name: "participant_name", nullable: true, select: false },
  },
  indices: [
    { name: "sessions_by_id", columns: ["id"], unique: true },
    { name: "sessions_by_owner", columns: ["owner", "updatedAt", "key"] },
    { name: "sessions_by_owner_and_kind", columns: ["owner", "kind", "updatedAt", "key"] },
    { name: "sessions_by_joined", columns: ["joinedId", "owner"], unique: true, where: "joined_id IS NOT NULL" },
  ],
});

export function titleColumns(title: string | null): Pick<SessionRow, "title" | "foldedTitle"> {
  return { title, foldedTitle: title && foldCase(title) };
}

export class EventRow {
  sessionKey!: number;
  version!: number;
  createdAt!: number;
  type!: SessionEvent["type"];
  /** JSON. */
  payload!: string;
}

const events = new EntitySchema<EventRow>({
  name: "EventRow",
  target: EventRow,
  tableName: "events",
  withoutRowid: true,
  columns: {
    sessionKey: { type: "integer", name: "session_key", primary: true },
    version: { type: "integer", primary: true },
    createdAt: { type: "bigint", name: "created_at" },
    type: { type: "text" },
    payload: { type: "text" },
  },
});

export class ReceiptRow implements Receipt {
  scope!: string;
  key!: string;
  fingerprint!: string;
  sessionId!: string;
  version!: number;
}

const receipts = new EntitySchema<ReceiptRow>({
  name: "ReceiptRow",
  target: ReceiptRow,
  tableName: "receipts",
  withoutRowid: true,
  columns: {
    scope: { type: "text", primary: true },
    key: { type: "text", primary: true },
    fingerprint: { type: "text" },
    sessionId: { type: "text", name: "session_id" },
    version: { type: "integer" },
  },
  indices: [{ name: "receipts_of_creations", columns: ["sessionId"], where: "scope <> session_id" }],
});

export const entities = [players, sessions, events, receipts];
