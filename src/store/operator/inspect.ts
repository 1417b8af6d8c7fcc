import type { DataSource, EntityManager } from "typeorm";
import { dataSourceFor, dialectFor, failWith } from "../connect";
import type { Dialect } from "../dialect";
import { formatOf } from "../migrate";
import { withRunner } from "../transaction";
import { type Amount, amountOf, type SessionSelection } from "./selection";

export function countSessions(location: string, selection: SessionSelection): Promise<Amount> {
  return inspect(location, (manager) => amountOf(manager, selection));
}

/** Reads a database that must already be ours, and changes nothing. */
export async function inspect<Result>(
  location: string,
  work: (manager: EntityManager, dialect: Dialect, format: number) => Promise<Result>,
): Promise<Result> {
  const dialect = dialectFor(location);
  let reader: DataSource | undefined;
  try {
    if (!dialect.exists()) throw new Error("it does not exist. Name yours with --database.");
    reader = await dataSourceFor(dialect, "read").initialize();
    const format = await withRunner(reader, (runner) => formatOf(dialect, runner));
    if (format === 0) throw new Error("it is empty. Name yours with --database.");
    return await work(reader.manager, dialect, format);
  } catch (error) {
    return failWith(`Cannot read the database ${dialect.label}:`)(error);
  } finally {
    await reader?.destroy();
  }
}
