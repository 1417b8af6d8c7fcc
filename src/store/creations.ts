import { In, type QueryRunner } from "typeorm";
import { formatCount } from "../limits";
import { GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { Claim, Creation, SessionRecord } from "../sessions/session-store";
import type { Dialect } from "./dialect";
import { ReceiptRow, SessionRow, titleColumns } from "./entities";
import { insertRows, queryRows, valuesList } from "./sql";

/**
 * Inserts each session's row, and gives its record or the reason why there can be none. A creation whose idempotency
 * key is taken gets neither. The owners stay locked until the transaction ends, so keys and counts are exact across
 * servers, and a player who has just been removed is left no session.
 */
export async function insertSessions(
  dialect: Dialect,
  runner: QueryRunner,
  creations: readonly Creation[],
  maxSessions = Infinity,
): Promise<Map<Creation, SessionRecord | Refusal>> {
  const outcomes = new Map<Creation, SessionRecord | Refusal>();
  if (creations.length === 0) return outcomes;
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
      outcomes.set(creation, new Refusal("UNAUTHENTICATED", "This token's player has been removed."));
    } else if (count >= maxSessions) {
      outcomes.set(creation, tooManySessions(record.owner, maxSessions));
    } else {
      accepted.set(record.id, creation);
      counts.set(record.owner, count + 1);
      if (claim) claims.push(claim);
    }
  }

  const rows = [...accepted.values()].map(({ record }) => ({ ...record, ...titleColumns(record.title) }));
  for (const { id, key } of await insertRows(runner, SessionRow, rows, "RETURNING id, key")) {
    const creation = accepted.get(id)!;
    outcomes.set(creation, { ...creation.record, key });
  }
  return outcomes;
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
