import { type MigrationInterface, type QueryRunner, Table, type TableOptions } from "typeorm";

const tables: TableOptions[] = [
  {
    name: "players",
    columns: [
      { name: "id", type: "text", isPrimary: true },
      { name: "token_hash", type: "text" },
      { name: "created_at", type: "bigint" },
    ],
    indices: [{ name: "players_by_token", columnNames: ["token_hash"], isUnique: true }],
  },
  {
    name: "sessions",
    columns: [
      { name: "key", type: "integer", isPrimary: true, isGenerated: true, generationStrategy: "increment" },
      { name: "id", type: "text" },
      { name: "owner", type: "text" },
      { name: "kind", type: "text" },
      { name: "title", type: "text", isNullable: true },
      { name: "version", type: "integer" },
      { name: "created_at", type: "bigint" },
      { name: "updated_at", type: "bigint" },
    ],
    indices: [
      { name: "sessions_by_id", columnNames: ["id"], isUnique: true },
      { name: "sessions_by_owner", columnNames: ["owner", "updated_at", "key"] },
      { name: "sessions_by_owner_and_kind", columnNames: ["owner", "kind", "updated_at", "key"] },
    ],
  },
  {
    name: "events",
    withoutRowid: true,
    columns: [
      { name: "session_key", type: "integer", isPrimary: true },
      { name: "version", type: "integer", isPrimary: true },
      { name: "created_at", type: "bigint" },
      { name: "type", type: "text" },
      { name: "payload", type: "text" },
    ],
  },
  {
    name: "receipts",
    withoutRowid: true,
    columns: [
      { name: "scope", type: "text", isPrimary: true },
      { name: "key", type: "text", isPrimary: true },
      { name: "fingerprint", type: "text" },
      { name: "session_id", type: "text" },
      { name: "version", type: "integer" },
    ],
    indices: [{ name: "receipts_by_session", columnNames: ["session_id"] }],
  },
];

export class Format1 implements MigrationInterface {
  /** TypeORM orders migrations by the timestamp that ends the name. */
  readonly name = "Format1_1798156800000";

  async up(runner: QueryRunner): Promise<void> {
    for (const table of tables) await runner.createTable(new Table(table));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { name } of tables) await runner.dropTable(name);
  }
}
