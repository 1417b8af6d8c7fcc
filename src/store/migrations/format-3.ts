import type { MigrationInterface, QueryRunner } from "typeorm";

/** Adds a player's name. A column called `name` would capture an alias in the queries of a 1.1 server left running. */
export class Format3 implements MigrationInterface {
  readonly name = "Format3_1798502400000";

  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE players ADD COLUMN display_name text");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE players DROP COLUMN display_name");
  }
}
