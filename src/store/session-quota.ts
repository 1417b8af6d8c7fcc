import type { QueryRunner } from "typeorm";
import { formatCount } from "../limits";
import { GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { Dialect } from "./dialect";
import { queryRows, valuesList } from "./sql";

/** Counts one more session for an owner, or gives the reason why there can be none. */
type TakePlace = (owner: string) => Refusal | undefined;

/**
 * Decides, within a write transaction, who may have a new session. The owners stay locked until it ends, so the count
 * is exact across servers, and a player who has just been removed is left no session.
 */
export async function lockSessionQuota(
  dialect: Dialect,
  runner: QueryRunner,
  owners: readonly string[],
  maxSessions = Infinity,
): Promise<TakePlace> {
  const hasQuota = maxSessions < Infinity;
  const inDoubt = [...new Set(owners)].filter((owner) => hasQuota || owner !== GUESTS);
  if (inDoubt.length === 0) return () => undefined;

  await dialect.lockOwners(runner, inDoubt);
  const { sql, parameters } = valuesList(
    runner,
    inDoubt.map((owner) => [owner]),
  );
  const existing = await queryRows<{ candidate: string; held: number }>(
    runner,
    `WITH owners (candidate) AS (VALUES ${sql})
     SELECT candidate, ${hasQuota ? "(SELECT count(*) FROM sessions WHERE owner = candidate)" : "0"} AS held
     FROM owners WHERE candidate = '${GUESTS}' OR EXISTS (SELECT 1 FROM players WHERE id = candidate)`,
    parameters,
  );

  const counts = new Map([[GUESTS, 0], ...existing.map(({ candidate, held }) => [candidate, held] as const)]);
  return (owner) => {
    const held = counts.get(owner);
    if (held === undefined) return new Refusal("UNAUTHENTICATED", "This token's player has been removed.");
    if (held >= maxSessions) return tooManySessions(owner, maxSessions);
    counts.set(owner, held + 1);
    return undefined;
  };
}

function tooManySessions(owner: string, limit: number): Refusal {
  const holder = owner === GUESTS ? "all guests together" : "one player";
  return new Refusal(
    "LIMIT_EXCEEDED",
    `Too many sessions for ${holder}. The limit is ${formatCount(limit)}. Delete one to make room.`,
    { limit, reason: "TOO_MANY_SESSIONS" },
  );
}
