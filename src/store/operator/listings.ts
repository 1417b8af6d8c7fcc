// These queries work on every format, so that they need no upgrade.
import type { EntityManager } from "typeorm";
import type { Player } from "../../players/player-store";
import { failWith, withReader } from "../connect";
import type { Dialect } from "../dialect";
import { nameOf, PlayerRow, SessionRow } from "../entities";
import { dialectFor } from "../location";
import { formatOf } from "../migrate";
import { inTransaction } from "../sql";
import { replay, type ReplayedSession } from "./replay";
import { type Amount, amountOf, AMOUNT, batchesOf, type SessionSelection } from "../selection";

const OWNERS_SHOWN = 10;

export interface Stats extends Amount {
  readonly format: number;
  readonly players: number;
  /** What the size quota counts. */
  readonly bytes: number;
  readonly diskBytes: number;
  /** The owners who hold the most events. */
  readonly owners: ({ readonly owner: string; readonly name: string | null } & Amount)[];
}

export interface PlayerSummary extends Player, Amount {
  readonly tokenHash: string;
  /** When a session of theirs last changed. */
  readonly lastActiveAt: number | null;
}

export function readStats(location: string): Promise<Stats> {
  return inspect(location, async (manager, dialect, format) => {
    const [{ players }] = await manager.query<{ players: number }[]>("SELECT count(*) AS players FROM players");
    return {
      players,
      ...(await amountOf(manager, {}, format)),
      bytes: await dialect.usedBytes(manager),
      diskBytes: await dialect.upkeep.diskBytes(manager),
      format,
      owners: await manager.query<Stats["owners"]>(
        `SELECT owner, ${AMOUNT}, ${nameOf("owner", format)} AS name
         FROM sessions GROUP BY owner ORDER BY 3 DESC, owner LIMIT ${OWNERS_SHOWN}`,
      ),
    };
  });
}

export function countSessions(location: string, selection: SessionSelection): Promise<Amount> {
  return inspect(location, (manager, _dialect, format) => amountOf(manager, selection, format));
}

/** With an `id`, it lists only that player. */
export function listPlayers(location: string, id?: string): Promise<PlayerSummary[]> {
  return inspect(location, (manager, _dialect, format) =>
    manager
      .createQueryBuilder(PlayerRow, "player")
      .select(`player.id AS id, player.created_at AS "createdAt", max(updated_at) AS "lastActiveAt", ${AMOUNT}`)
      .addSelect(`token_hash AS "tokenHash", ${nameOf("player.id", format)} AS name`)
      .leftJoin(SessionRow, "session", "owner = player.id")
      .where(id === undefined ? {} : { id })
      .groupBy("player.id")
      .orderBy({ "player.createdAt": "ASC", name: "ASC", "player.id": "ASC" })
      .getRawMany<PlayerSummary>(),
  );
}

/** Each batch is read in a snapshot of its own. One that lasted while `show` waits would make the database grow. */
export function listSessions(
  location: string,
  selection: SessionSelection,
  show: (sessions: ReplayedSession[]) => Promise<void>,
  onDamage: (message: string) => void,
): Promise<void> {
  return inspect(location, async (manager, dialect, format) => {
    for await (const keys of batchesOf((work) => work(manager), selection)) {
      const sessions = await inTransaction(dialect, manager.connection, "read", (snapshot) =>
        replay(snapshot.manager, format, keys, onDamage),
      );
      if (sessions.length > 0) await show(sessions);
    }
  });
}

/** Reads a database that must already be ours, and changes nothing. */
async function inspect<Result>(
  location: string,
  work: (manager: EntityManager, dialect: Dialect, format: number) => Promise<Result>,
): Promise<Result> {
  const dialect = dialectFor(location);
  const fail = failWith(`Cannot read the database ${dialect.label}:`);
  if (!dialect.exists()) fail(new Error("it does not exist. Name yours with --database."));
  return withReader(dialect, async ({ manager }) => {
    const format = await formatOf(dialect, manager);
    if (format === 0) throw new Error("it is empty. Name yours with --database.");
    return work(manager, dialect, format);
  }).catch(fail);
}
