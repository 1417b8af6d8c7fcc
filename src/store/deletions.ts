import { type EntityManager, In, type QueryRunner } from "typeorm";
import type { Dialect } from "./dialect";
import { EventRow, PlayerRow, ReceiptRow, SessionRow } from "./entities";
import { type Amount, selected, type SessionSelection } from "./selection";

/** They are selected again under the lock, so a session that has changed since it was found stays. */
export async function deleteSessions(
  dialect: Dialect,
  runner: QueryRunner,
  keys: readonly number[],
  selection: SessionSelection,
): Promise<Amount> {
  const { manager } = runner;
  await dialect.upkeep.lockSessions(runner, keys);
  const sessions = await selected(manager, selection)
    .andWhere({ key: In(keys) })
    .getMany();
  await deleteLocked(manager, sessions);
  return { sessions: sessions.length, events: sessions.reduce((sum, { version }) => sum + version, 0) };
}

/** Deletes sessions that this transaction has locked, with all that belongs to them. */
export async function deleteLocked(
  manager: EntityManager,
  sessions: readonly Pick<SessionRow, "key" | "id">[],
): Promise<void> {
  const keys = In(sessions.map(({ key }) => key));
  const ids = In(sessions.map(({ id }) => id));
  await manager.delete(SessionRow, { key: keys });
  await manager.delete(EventRow, { sessionKey: keys });
  // A move's receipt is found by its scope. The condition on the others is the one that their index has.
  await manager.delete(ReceiptRow, { scope: ids });
  const receipts = manager.createQueryBuilder().delete().from(ReceiptRow);
  await receipts.where({ sessionId: ids }).andWhere("scope <> session_id").execute();
}

/** Gives false, and keeps the player, if they still have a session. */
export async function deleteUnlessOwner(dialect: Dialect, runner: QueryRunner, id: string): Promise<boolean> {
  await dialect.lockOwners(runner, [id]);
  if (await runner.manager.existsBy(SessionRow, { owner: id })) return false;
  await runner.manager.delete(PlayerRow, { id });
  return true;
}
