import type { QueryRunner } from "typeorm";
import { formatCount } from "../limits";
import { GUESTS } from "../players/caller";
import { Refusal } from "../refusal";
import type { Dialect } from "./dialect";
import { queryRows, valuesList } from "./sql";

/** Counts one more session for an owner, or gives the reason why there can be none. */
type Admit = (owner: string) => Refusal | undefined;

/**
 * Decides, within a write transaction, who may have a new session. The owners stay locked until it ends, so the count
 * is exact across servers, and a player who has just been removed is left no session.
 */
export async function admissionFor(
  dialect: Dialect,
  runner: QueryRunner,
  owners: readonly string[],
  maxSessions = Infinity,
): Promise<Admit> {
  const hasQuota = maxSessions < Infinity;
  const inDoubt = [...new Set(owners)].filter((owner) => hasQuota || owner !== GUESTS);
  if (inDoubt.length === 0) return () => undefined;

  await dialect.lockOwners(runner, inDoubt);
  const { sql, parameters } = valuesList(
    runner,
    inDoubt.map((owner) => [owner]),
  );
  const existing = await queryRows<{ name: string; held: number }>(
    runner,
    `WITH owners (name) AS (VALUES ${sql})
     SELECT name, ${hasQuota ? "(SELECT count(*) FROM sessions WHERE owner = name)" : "0"} AS held
     FROM owners WHERE name = '${GUESTS}' OR EXISTS (SELECT 1 FROM players WHERE id = name)`,
    parameters,
  );

  const counts = new Map([[GUESTS, 0], ...existing.map(({ name, held }) => [name, held] as const)]);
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
    { limit },
  );
}
