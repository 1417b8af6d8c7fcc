// These queries use only what format 1 has, so they work before an upgrade.
import { PlayerRow, SessionRow } from "../entities";
import { inspect } from "./inspect";
import { type Amount, amountOf, AMOUNT } from "./selection";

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
      diskBytes: await dialect.upkeep.diskBytes(manager),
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
