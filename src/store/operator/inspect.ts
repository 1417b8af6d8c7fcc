import type { EntityManager } from "typeorm";
import { dialectFor, failWith, readSnapshot } from "../connect";
import type { Dialect } from "../dialect";
import { formatOf } from "../migrate";
import { type Amount, amountOf, type SessionSelection } from "./selection";

export function countSessions(location: string, selection: SessionSelection): Promise<Amount> {
  return inspect(location, (manager) => amountOf(manager, selection));
}

/** Reads one moment of a database that must already be ours, and changes nothing. */
export function inspect<Result>(
  location: string,
  work: (manager: EntityManager, dialect: Dialect, format: number) => Promise<Result>,
): Promise<Result> {
  const dialect = dialectFor(location);
  const fail = failWith(`Cannot read the database ${dialect.label}:`);
  if (!dialect.exists()) fail(new Error("it does not exist. Name yours with --database."));
  return readSnapshot(dialect, async (runner) => {
    const format = await formatOf(dialect, runner);
    if (format === 0) throw new Error("it is empty. Name yours with --database.");
    return work(runner.manager, dialect, format);
  }).catch(fail);
}
