import type { EntityTarget, ObjectLiteral, QueryRunner } from "typeorm";

/** Keeps a statement well under both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 1_000;

/** Gives the rows of a VALUES list, as placeholders in the driver's own style, and their parameters. */
export function valuesList(
  { connection: { driver } }: Pick<QueryRunner, "connection">,
  rows: readonly (readonly unknown[])[],
): { sql: string; parameters: unknown[] } {
  let count = 0;
  const sql = rows.map((row) => `(${row.map(() => driver.createParameter("", count++)).join()})`).join();
  return { sql, parameters: rows.flat() };
}

/**
 * Inserts the columns that the first row has, many rows to a statement, and gives what `suffix` returns.
 * TypeORM's own insert drops a generated key on PostgreSQL, and has no RETURNING on SQLite.
 */
export async function insertRows<Row extends ObjectLiteral>(
  runner: QueryRunner,
  entity: EntityTarget<Row>,
  rows: readonly Partial<Row>[],
  suffix = "",
): Promise<Row[]> {
  const { tableName, columns: allColumns } = runner.connection.getMetadata(entity);
  const returned: Row[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const columns = allColumns.filter(({ propertyName }) => propertyName in rows[0]);
    const { sql, parameters } = valuesList(
      runner,
      rows
        .slice(start, start + ROWS_PER_STATEMENT)
        .map((row) => columns.map(({ propertyName }): unknown => row[propertyName])),
    );
    const names = columns.map(({ databaseName }) => databaseName).join();
    returned.push(
      ...(await queryRows<Row>(runner, `INSERT INTO ${tableName} (${names}) VALUES ${sql} ${suffix}`, parameters)),
    );
  }
  return returned;
}

export async function queryRows<Row>(runner: QueryRunner, sql: string, parameters: unknown[]): Promise<Row[]> {
  // On SQLite, TypeORM drops the rows of a statement whose very first word is INSERT or UPDATE.
  const { records } = await runner.query(` ${sql}`, parameters, true);
  return records as Row[];
}
