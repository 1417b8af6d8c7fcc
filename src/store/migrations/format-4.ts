import type { MigrationInterface, QueryRunner } from "typeorm";

/**
 * Adds joining, and the checksum of a log. Only the receipts of calls that made a session stay in the index by session,
 * because a move's is found by its scope. That spares each move a write.
 */
export class Format4 implements MigrationInterface {
  readonly name = "Format4_1798675200000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE sessions ADD COLUMN checksum integer NOT NULL DEFAULT 0");
    await runner.query("ALTER TABLE sessions ADD COLUMN joined_id text");
    await runner.query("ALTER TABLE sessions ADD COLUMN participant_name text");
    await runner.query(
      'CREATE UNIQUE INDEX "sessions_by_joined" ON sessions (joined_id, owner) WHERE joined_id IS NOT NULL',
    );
    await runner.query("DROP INDEX receipts_by_session");
    await runner.query('CREATE INDEX "receipts_of_creations" ON receipts (session_id) WHERE scope <> session_id');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("DROP INDEX receipts_of_creations");
    await runner.query("CREATE INDEX receipts_by_session ON receipts (session_id)");
    await runner.query("DROP INDEX sessions_by_joined");
    await runner.query("ALTER TABLE sessions DROP COLUMN participant_name");
    await runner.query("ALTER TABLE sessions DROP COLUMN joined_id");
    await runner.query("ALTER TABLE sessions DROP COLUMN checksum");
  }
}
