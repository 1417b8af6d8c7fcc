import type { EntityManager, SelectQueryBuilder } from "typeorm";
import { SessionRow } from "./entities";

/** Which sessions an operator's command is about. */
export interface SessionSelection {
  readonly owner?: string;
  readonly changedBefore?: number;
}

export interface Amount {
  readonly sessions: number;
  readonly events: number;
}

/** Selects an `Amount`. A session's version is the length of its log, so no event is read. */
export const AMOUNT = "count(key) AS sessions, coalesce(sum(version), 0) AS events";

export function selected(manager: EntityManager, selection: SessionSelection): SelectQueryBuilder<SessionRow> {
  const query = manager.createQueryBuilder(SessionRow, "session");
  if (selection.owner !== undefined) query.andWhere("owner = :owner", selection);
  if (selection.changedBefore !== undefined) query.andWhere("updated_at < :changedBefore", selection);
  return query;
}

export async function amountOf(manager: EntityManager, selection: SessionSelection): Promise<Amount> {
  const [amount] = await selected(manager, selection).select(AMOUNT).getRawMany<Amount>();
  return amount;
}
