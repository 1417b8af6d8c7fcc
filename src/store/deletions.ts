import { In, type QueryRunner } from "typeorm";
import type { Dialect } from "./dialect";
import { EventRow, PlayerRow, ReceiptRow, SessionRow } from "./entities";
import type { Amount } from "./selection";

/** The times are read again under the lock, so a session that has changed since it was found stays. */
export async function deleteSessions(
  dialect: Dialect,
  runner: QueryRunner,
  keys: readonly number[],
  changedBefore = Infinity,
): Promise<Amount> {
  const { manager } = runner;
  await dialect.upkeep.lockSessions(runner, keys);
  const found = await manager.findBy(SessionRow, { key: In(keys) });
  const sessions = found.filter(({ updatedAt }) => updatedAt < changedBefore);
  const idleKeys = In(sessions.map(({ key }) => key));
  await manager.delete(SessionRow, { key: idleKeys });
  await manager.delete(EventRow, { sessionKey: idleKeys });
  await manager.delete(ReceiptRow, { sessionId: In(sessions.map(({ id }) => id)) });
  return { sessions: sessions.length, events: sessions.reduce((sum, { version }) => sum + version, 0) };
}

/** Gives false, and keeps the player, if they still have a session. */
export async function deleteUnlessOwner(dialect: Dialect, runner: QueryRunner, id: string): Promise<boolean> {
  await dialect.lockOwners(runner, [id]);
  if (await runner.manager.existsBy(SessionRow, { owner: id })) return false;
  await runner.manager.delete(PlayerRow, { id });
  return true;
}
