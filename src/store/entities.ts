import "reflect-metadata";
import { Column, Entity, Index, PrimaryColumn, PrimaryGeneratedColumn } from "typeorm";
import type { SessionEvent } from "../sessions/events";
import { foldCase } from "../sessions/labels";
import type { Receipt, SessionRecord } from "../sessions/session-store";

@Entity("players")
export class PlayerRow {
  @PrimaryColumn("text")
  id!: string;

  @Index("players_by_token", { unique: true })
  @Column("text", { name: "token_hash" })
  tokenHash!: string;

  @Column("bigint", { name: "created_at" })
  createdAt!: number;

  /** A replacement that has not been used yet. Its first use makes it the token. */
  @Index("players_by_next_token", { unique: true })
  @Column("text", { name: "next_token_hash", nullable: true })
  nextTokenHash!: string | null;

  @Column("text", { name: "display_name", nullable: true })
  name!: string | null;
}

/** Gives SQL for the name of the player whose id is in `column`. The commands that only read also meet older formats. */
export function nameOf(column: string, format: number): string {
  return format < 3 ? "NULL" : `(SELECT display_name FROM players WHERE players.id = ${column})`;
}

@Entity("sessions")
@Index("sessions_by_owner", ["owner", "updatedAt", "key"])
@Index("sessions_by_owner_and_kind", ["owner", "kind", "updatedAt", "key"])
@Index("sessions_by_joined", ["joinedId", "owner"], { unique: true, where: "joined_id IS NOT NULL" })
export class SessionRow implements SessionRecord {
  @PrimaryGeneratedColumn("increment", { type: "integer" })
  key!: number;

  @Index("sessions_by_id", { unique: true })
  @Column("text")
  id!: string;

  @Column("text")
  owner!: string;

  @Column("text")
  kind!: SessionRecord["kind"];

  @Column("text", { nullable: true })
  title!: string | null;

  @Column("integer")
  version!: number;

  @Column("bigint", { name: "created_at" })
  createdAt!: number;

  @Column("bigint", { name: "updated_at" })
  updatedAt!: number;

  /** What a search looks in. The databases' own ways to ignore case differ, and SQLite's knows only ASCII. */
  @Column("text", { name: "folded_title", nullable: true, select: false })
  foldedTitle?: string | null;

  @Column("integer", { default: 0 })
  checksum!: number;

  @Column("text", { name: "joined_id", nullable: true })
  joinedId!: string | null;

  @Column("text", { name: "participant_name", nullable: true, select: false })
  participantName?: string | null;
}

export function titleColumns(title: string | null): Pick<SessionRow, "title" | "foldedTitle"> {
  return { title, foldedTitle: title && foldCase(title) };
}

@Entity("events", { withoutRowid: true })
export class EventRow {
  @PrimaryColumn("integer", { name: "session_key" })
  sessionKey!: number;

  @PrimaryColumn("integer")
  version!: number;

  @Column("bigint", { name: "created_at" })
  createdAt!: number;

  @Column("text")
  type!: SessionEvent["type"];

  /** JSON. */
  @Column("text")
  payload!: string;
}

@Entity("receipts", { withoutRowid: true })
export class ReceiptRow implements Receipt {
  @PrimaryColumn("text")
  scope!: string;

  @PrimaryColumn("text")
  key!: string;

  @Column("text")
  fingerprint!: string;

  @Index("receipts_of_creations", { where: "scope <> session_id" })
  @Column("text", { name: "session_id" })
  sessionId!: string;

  @Column("integer")
  version!: number;
}

export const entities = [PlayerRow, SessionRow, EventRow, ReceiptRow];
