import { In, type QueryRunner } from "typeorm";
import { formatCount } from "../limits";
import { GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { Append, Claim, Creation } from "../sessions/session-store";
import type { Dialect } from "./dialect";
import { ReceiptRow, SessionRow, titleColumns } from "./entities";
import { queryRows, valuesList } from "./sql";

/**
 * Inserts each session at version 0, and gives the append that stores its events, or the reason why there can be none.
 * A repeated creation gets neither. The owners stay locked until the transaction ends, so keys and counts are exact
 * across servers, and a player who has just been removed is left no session.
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
  // A joined session is locked as if it were an owner, so that its participants commit in the order of their keys.
  await dialect.lockOwners(runner, [...owners, ...creations.flatMap(({ record }) => record.joinedId ?? [])]);
  const counts = await countSessions(runner, owners, maxSessions < Infinity);
  const keys = creations.flatMap(({ claim }) => claim?.key ?? []);
  const claims: Claim[] =
    keys.length > 0 ? await runner.manager.findBy(ReceiptRow, { scope: In(owners), key: In(keys) }) : [];

  const accepted: Creation[] = [];
  for (const creation of creations) {
    const { claim, record } = creation;
    // The key comes first, so that a repeat neither counts against the quota nor is refused by it.
    if (claim && claims.some(({ scope, key }) => scope === claim.scope && key === claim.key)) continue;
    const count = counts.get(record.owner);
    if (count === undefined) {
      begun.set(creation, new Refusal("UNAUTHENTICATED", "This token's player has been removed."));
    } else if (count >= maxSessions) {
      begun.set(creation, tooManySessions(record.owner, maxSessions));
    } else {
      accepted.push(creation);
      counts.set(record.owner, count + 1);
      if (claim) claims.push(claim);
    }
  }

  const sessionKeys = await insertSessions(runner, accepted);
  for (const creation of accepted) {
    const { record } = creation;
    const key = sessionKeys.get(record.id);
    if (key === undefined) continue;
    const empty = { ...record, key, version: 0, checksum: 0 };
    begun.set(creation, { ...creation, record: empty, checksum: record.checksum, updatedAt: record.updatedAt });
  }
  return begun;
}

/** Gives the key of each by its id. It leaves out one whose owner has joined that session already. */
async function insertSessions(runner: QueryRunner, creations: readonly Creation[]): Promise<Map<string, number>> {
  if (creations.length === 0) return new Map();
  const rows = creations.map(({ record, participantName = null }) => {
    const { id, owner, kind, title, joinedId, createdAt, updatedAt } = record;
    return [
      id,
      owner,
      kind,
      title,
      titleColumns(title).foldedTitle,
      0,
      joinedId,
      participantName,
      createdAt,
      updatedAt,
    ];
  });
  const { sql, parameters } = valuesList(runner, rows);
  // TypeORM's own insert has no RETURNING on SQLite.
  const inserted = await queryRows<{ id: string; key: number; strays: number }>(
    runner,
    `INSERT INTO sessions
       (id, owner, kind, title, folded_title, version, joined_id, participant_name, created_at, updated_at)
     VALUES ${sql} ON CONFLICT (joined_id, owner) WHERE joined_id IS NOT NULL DO NOTHING
     RETURNING id, key, (SELECT count(*) FROM events WHERE session_key = sessions.key) AS strays`,
    parameters,
  );
  const keys = new Map(inserted.map(({ id, key }) => [id, key]));
  const blocked = inserted.filter(({ strays }) => strays > 0).map(({ id }) => id);
  if (blocked.length === 0) return keys;

  // Events that belong to no session lie under these keys. They may be worth saving, so the sessions take other keys.
  await runner.manager.delete(SessionRow, { id: In(blocked) });
  const again = creations.filter(({ record }) => blocked.includes(record.id));
  return new Map([...keys, ...(await insertSessions(runner, again))]);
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
