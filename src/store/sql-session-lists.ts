import { Brackets, type EntityManager, In, IsNull, MoreThan, type SelectQueryBuilder } from "typeorm";
import { foldCase } from "../sessions/labels";
import type { Participant, SessionFilter, SessionLists, SortKey } from "../sessions/session-lists";
import type { SessionRecord } from "../sessions/session-store";
import type { Database } from "./database";
import { PlayerRow, SessionRow } from "./entities";

/** Every change to a session raises its version or its time. The remainder keeps the sum within a double. */
const CHECKSUM = "CAST(coalesce(sum(listed.version + listed.updated_at % 1000000000), 0) AS bigint)";
const ID_TAG = /^#[0-9a-f-]+$/;

export class SqlSessionLists implements SessionLists {
  constructor(private readonly database: Database) {}

  sessions(filter: SessionFilter, count: number, after?: SortKey): Promise<SessionRecord[]> {
    return this.database.read((manager) => {
      const query = matching(manager, filter).orderBy({ "session.updatedAt": "DESC", "session.key": "DESC" });
      if (after) query.andWhere("(session.updatedAt, session.key) < (:updatedAt, :key)", after);
      return query.limit(count).getMany();
    });
  }

  countSessions(filter: SessionFilter): Promise<number> {
    return this.count((manager) => matching(manager, filter));
  }

  async checksumsOfSessions(owners: readonly string[]): Promise<Map<string, number>> {
    const found = await this.checksums((manager) =>
      manager
        .createQueryBuilder(SessionRow, "listed")
        .select("listed.owner", "id")
        .where({ owner: In(owners) })
        .groupBy("listed.owner"),
    );
    return new Map(owners.map((owner) => [owner, found.get(owner) ?? 0]));
  }

  async participants(joinedId: string, count: number, afterKey = 0): Promise<Participant[]> {
    const rows = await this.database.read((manager) =>
      manager
        .createQueryBuilder(SessionRow, "session")
        .addSelect("session.participantName")
        .innerJoinAndMapOne("session.player", PlayerRow, "player", "player.id = session.owner")
        .where({ joinedId, key: MoreThan(afterKey) })
        .orderBy("session.key")
        .limit(count)
        .getMany(),
    );
    return (rows as (SessionRow & { player: PlayerRow })[]).map(({ player, participantName, ...record }) => ({
      player: { id: player.id, name: player.name, createdAt: player.createdAt },
      givenName: participantName ?? null,
      record,
    }));
  }

  countParticipants(joinedId: string): Promise<number> {
    return this.count((manager) => manager.createQueryBuilder(SessionRow, "session").where({ joinedId }));
  }

  checksumsOfParticipants(joinedIds: readonly string[]): Promise<Map<string, number>> {
    return this.checksums((manager) =>
      manager
        .createQueryBuilder(SessionRow, "joined")
        .select("joined.id", "id")
        .leftJoin(SessionRow, "listed", "listed.joined_id = joined.id")
        .where({ id: In(joinedIds) })
        .groupBy("joined.id"),
    );
  }

  /** TypeORM's own count is of distinct keys, which takes several times as long. */
  private async count(select: Selection): Promise<number> {
    const [{ total }] = await this.database.read((manager) =>
      select(manager).select("count(*)", "total").getRawMany<{ total: number }>(),
    );
    return total;
  }

  private async checksums(selectIds: Selection): Promise<Map<string, number>> {
    const rows = await this.database.read((manager) =>
      selectIds(manager).addSelect(CHECKSUM, "checksum").getRawMany<{ id: string; checksum: number }>(),
    );
    return new Map(rows.map(({ id, checksum }) => [id, checksum]));
  }
}

type Selection = (manager: EntityManager) => SelectQueryBuilder<SessionRow>;

function matching(manager: EntityManager, filter: SessionFilter): SelectQueryBuilder<SessionRow> {
  const { owner, kind, search, alsoUntitled = [] } = filter;
  const query = manager.createQueryBuilder(SessionRow, "session").where(kind ? { owner, kind } : { owner });
  if (!search) return query;
  const text = foldCase(search);
  return query.andWhere(
    new Brackets((any) => {
      any.where("session.foldedTitle LIKE :title ESCAPE '!'", { title: `%${text.replace(/[!%_]/g, "!$&")}%` });
      if (ID_TAG.test(text)) any.orWhere("session.id LIKE :id", { id: `${text.slice(1)}%` });
      if (alsoUntitled.length > 0) any.orWhere({ title: IsNull(), kind: In([...new Set(alsoUntitled)]) });
    }),
  );
}
