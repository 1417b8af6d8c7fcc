import type { MigrationInterface, QueryRunner } from "typeorm";
import { foldCase } from "../../sessions/labels";
import { queryRows, valuesList } from "../sql";

const TITLES_PER_STATEMENT = 1_000;

/**
 * Adds a player's next token, and the form of a title that is searched. It is plain SQL because TypeORM adds a column
 * on SQLite by making the table anew, which forgets the keys of deleted sessions and lets them be used again.
 */
export class Format2 implements MigrationInterface {
  readonly name = "Format2_1798243200000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE players ADD COLUMN next_token_hash text");
    await runner.query("CREATE UNIQUE INDEX players_by_next_token ON players (next_token_hash)");
    await runner.query("ALTER TABLE sessions ADD COLUMN folded_title text");
    await foldTitles(runner);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE sessions DROP COLUMN folded_title");
    await runner.query("DROP INDEX players_by_next_token");
    await runner.query("ALTER TABLE players DROP COLUMN next_token_hash");
  }
}

async function foldTitles(runner: QueryRunner): Promise<void> {
  for (let lastKey = 0; ;) {
    const sessions = await queryRows<{ key: number; title: string }>(
      runner,
      `SELECT key, title FROM sessions WHERE key > ${lastKey} AND title IS NOT NULL
       ORDER BY key LIMIT ${TITLES_PER_STATEMENT}`,
      [],
    );
    if (sessions.length === 0) return;
    const { sql, parameters } = valuesList(
      runner,
      sessions.map(({ key, title }) => [key, foldCase(title)]),
    );
    await runner.query(
      `WITH titles (session_key, folded) AS (VALUES ${sql})
       UPDATE sessions SET folded_title = folded FROM titles WHERE key = CAST(session_key AS integer)`,
      parameters,
    );
    lastKey = sessions.at(-1)!.key;
  }
}
