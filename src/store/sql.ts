import type { QueryRunner } from "typeorm";

/** Gives the rows of a VALUES list, as placeholders in the driver's own style, and their parameters. */
export function valuesList(
  { connection: { driver } }: Pick<QueryRunner, "connection">,
  rows: readonly (readonly unknown[])[],
): { sql: string; parameters: unknown[] } {
  let count = 0;
  const sql = rows.map((row) => `(${row.map(() => driver.createParameter("", count++)).join()})`).join();
  return { sql, parameters: rows.flat() };
}

export async function queryRows<Row>(runner: QueryRunner, sql: string, parameters: unknown[]): Promise<Row[]> {
  // On SQLite, TypeORM drops the rows of a statement whose very first word is INSERT or UPDATE.
  const { records } = await runner.query(` ${sql}`, parameters, true);
  return records as Row[];
}
