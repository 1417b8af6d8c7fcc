import { In, type QueryRunner } from "typeorm";
import { formatCount } from "../limits";
import { GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { Append, Claim, Creation } from "../sessions/session-store";
import type { Dialect } from "./dialect";
import { ReceiptRow, type SessionRow, titleColumns } from "./entities";
import { queryRows, valuesList } from "./sql";

/**
 * Inserts each session at version 0, and gives the append that stores its events, or the reason why there can be none.
 * A creation whose idempotency key is taken gets neither. The owners stay locked until the transaction ends, so keys
 * and counts are exact across servers, and a player who has just been removed is left no session.
 */
export async function beginSessions(
  dialect: Dialect,
  runner: QueryRunner,
  creations: readonly Creation[],
  maxSessions = Infinity,
): Promise<Map<Creation, Append | Refusal>> {
  const begun = new Map<Creation, Append | Refusal>();
  if (creations.length === 0) return begun;
  const owners = [...new Set(creations.map(({ record }) => record.owner))];
  await dialect.lockOwners(runner, owners);
  const counts = await countSessions(runner, owners, maxSessions < Infinity);
  const keys = creations.flatMap(({ claim }) => claim?.key ?? []);
  const claims: Claim[] =
    keys.length > 0 ? await runner.manager.findBy(ReceiptRow, { scope: In(owners), key: In(keys) }) : [];

  const accepted = new Map<string, Creation>();
  for (const creation of creations) {
    const { claim, record } = creation;
    // The key comes first, so that a repeat neither takes a place nor is refused for lack of one.
    if (claim && claims.some(({ scope, key }) => scope === claim.scope && key === claim.key)) continue;
    const count = counts.get(record.owner);
    if (count === undefined) {
      begun.set(creation, new Refusal("UNAUTHENTICATED", "This token's player has been removed."));
    } else if (count >= maxSessions) {
      begun.set(creation, tooManySessions(record.owner, maxSessions));
    } else {
      accepted.set(record.id, creation);
      counts.set(record.owner, count + 1);
      if (claim) claims.push(claim);
    }
  }
  if (accepted.size === 0) return begun;

  const rows = [...accepted.values()].map(({ record: { id, owner, kind, title, createdAt, updatedAt } }) => {
    return [id, owner, kind, title, titleColumns(title).foldedTitle, 0, createdAt, updatedAt];
  });
  const { sql, parameters } = valuesList(runner, rows);
  // TypeORM's own insert has no RETURNING on SQLite.
  const inserted = await queryRows<SessionRow>(
    runner,
    `INSERT INTO sessions (id, owner, kind, title, folded_title, version, created_at, updated_at)
     VALUES ${sql} RETURNING id, key`,
    parameters,
  );
  for (const { id, key } of inserted) {
    const creation = accepted.get(id)!;
    const { record } = creation;
    begun.set(creation, { ...creation, record: { ...record, key, version: 0 }, updatedAt: record.updatedAt });
  }
  return begun;
}

/** Leaves out an owner who no longer exists. Counting takes time, so without a quota every count is 0. */
async function countSessions(runner: QueryRunner, owners: string[], hasQuota: boolean): Promise<Map<string, number>> {
  const { sql, parameters } = valuesList(
    runner,
    owners.map((owner) => [owner]),
  );
  const existing = await queryRows<{ candidate: string; held: number }>(
    runner,
    `WITH owners (candidate) AS (VALUES ${sql})
     SELECT candidate, ${hasQuota ? "(SELECT count(*) FROM sessions WHERE owner = candidate)" : "0"} AS held
     FROM owners WHERE candidate = '${GUESTS}' OR EXISTS (SELECT 1 FROM players WHERE id = candidate)`,
    parameters,
  );
  return new Map(existing.map(({ candidate, held }) => [candidate, held]));
}

function tooManySessions(owner: string, limit: number): Refusal {
  const holder = owner === GUESTS ? "all guests together" : "one player";
  return new Refusal(
    "LIMIT_EXCEEDED",
    `Too many sessions for ${holder}. The limit is ${formatCount(limit)}. Delete one to make room.`,
    { limit, reason: "TOO_MANY_SESSIONS" },
  );
}
