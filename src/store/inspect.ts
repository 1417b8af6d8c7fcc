// These queries serve the operator's commands. They use only what format 1 has, so they work before an upgrade.
import type { EntityManager } from "typeorm";
import { dialectFor, failWith, readSnapshot } from "./connect";
import type { Dialect } from "./dialect";
import { PlayerRow, SessionRow } from "./entities";
import { formatOf } from "./migrate";
import { type Amount, amountOf, AMOUNT, type SessionSelection } from "./selection";

const OWNERS_SHOWN = 10;

export interface Stats extends Amount {
  readonly format: number;
  readonly players: number;
  /** What the size quota counts. */
  readonly bytes: number;
  readonly diskBytes: number;
  /** The owners who hold the most events. */
  readonly owners: ({ readonly owner: string } & Amount)[];
}

export interface PlayerSummary extends Amount {
  readonly id: string;
  readonly createdAt: number;
  /** When a session of theirs last changed. */
  readonly lastActiveAt: number | null;
}

export function readStats(location: string): Promise<Stats> {
  return inspect(location, async (manager, dialect, format) => {
    const [{ players }] = await manager.query<{ players: number }[]>("SELECT count(*) AS players FROM players");
    return {
      players,
      ...(await amountOf(manager, {})),
      bytes: await dialect.usedBytes(manager),
      diskBytes: await dialect.diskBytes(manager),
      format,
      owners: await manager.query<Stats["owners"]>(
        `SELECT owner, ${AMOUNT} FROM sessions GROUP BY owner ORDER BY 3 DESC, owner LIMIT ${OWNERS_SHOWN}`,
      ),
    };
  });
}

/** With an `id`, it lists only that player. */
export function listPlayers(location: string, id?: string): Promise<PlayerSummary[]> {
  return inspect(location, (manager) =>
    manager
      .createQueryBuilder(PlayerRow, "player")
      .select(`player.id AS id, player.created_at AS "createdAt", max(updated_at) AS "lastActiveAt", ${AMOUNT}`)
      .leftJoin(SessionRow, "session", "owner = player.id")
      .where(id === undefined ? {} : { id })
      .groupBy("player.id")
      .orderBy({ "player.createdAt": "ASC", "player.id": "ASC" })
      .getRawMany<PlayerSummary>(),
  );
}

export function countSessions(location: string, selection: SessionSelection): Promise<Amount> {
  return inspect(location, (manager) => amountOf(manager, selection));
}

/** Reads one moment of a database that must already be ours, and changes nothing. */
function inspect<Result>(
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
