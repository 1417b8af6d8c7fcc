import type { Logger } from "pino";
import { type EntityManager, In, type SelectQueryBuilder } from "typeorm";
import { isRefusal, Refusal } from "../refusal";
import type { LoggedEvent } from "../sessions/events";
import { foldCase } from "../sessions/labels";
import type {
  Append,
  Claim,
  Creation,
  ListPlace,
  Receipt,
  SessionFilter,
  SessionRecord,
  SessionStore,
} from "../sessions/session-store";
import type { Database } from "./database";
import { EventRow, ReceiptRow, SessionRow, titleColumns } from "./entities";
import { type CommitOptions, GroupCommit } from "./group-commit";
import { readLog } from "./read-log";

export class SqlSessionStore implements SessionStore {
  private readonly commits: GroupCommit;

  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
    private readonly options: CommitOptions = {},
  ) {
    this.commits = new GroupCommit(database, options);
  }

  async find(id: string): Promise<SessionRecord | undefined> {
    const [record] = await this.database.read((manager) => manager.findBy(SessionRow, { id }));
    return record;
  }

  findByKeys(keys: readonly number[]): Promise<SessionRecord[]> {
    return this.database.read((manager) => manager.findBy(SessionRow, { key: In(keys) }));
  }

  list(filter: SessionFilter, count: number, after?: ListPlace): Promise<SessionRecord[]> {
    return this.database.read((manager) => {
      const query = matching(manager, filter).orderBy({ "session.updatedAt": "DESC", "session.key": "DESC" });
      if (after) query.andWhere("(session.updatedAt, session.key) < (:updatedAt, :key)", after);
      return query.limit(count).getMany();
    });
  }

  async count(filter: SessionFilter): Promise<number> {
    const [{ total }] = await this.database.read((manager) =>
      matching(manager, filter).select("count(*)", "total").getRawMany<{ total: number }>(),
    );
    return total;
  }

  readLog(record: SessionRecord, afterVersion: number): Promise<LoggedEvent[]> {
    return this.database.read((manager) => readLog(manager, record, afterVersion));
  }

  async findReceipt({ scope, key }: Claim): Promise<Receipt | undefined> {
    const [receipt] = await this.database.read((manager) => manager.findBy(ReceiptRow, { scope, key }));
    return receipt;
  }

  create(creation: Creation): Promise<SessionRecord | undefined> {
    return this.commits.submit(creation);
  }

  append(append: Append): Promise<SessionRecord | undefined> {
    return this.commits.submit(append).catch((error: unknown) => {
      if (!isRefusal(error, "DATA_DAMAGED")) throw error;
      const details = { sessionId: append.record.id, version: append.record.version + 1 };
      const message = `Session ${details.sessionId} is damaged in the database, from event ${details.version} on.`;
      this.logger.error(details, message);
      throw new Refusal("DATA_DAMAGED", `${message} To play on, call forkSession.`, details);
    });
  }

  async rename(record: SessionRecord, title: string | null, updatedAt: number): Promise<SessionRecord | undefined> {
    const { key } = record;
    if ((title ?? "").length > (record.title ?? "").length) await this.options.size?.takeRoom(title);
    const [renamed] = await this.database.write(async ({ manager }) => {
      await manager.update(SessionRow, { key }, { ...titleColumns(title), updatedAt });
      return manager.findBy(SessionRow, { key });
    });
    this.database.channel?.announce([key]);
    return renamed;
  }

  async remove({ key, id }: SessionRecord, version?: number): Promise<boolean> {
    const removed = await this.database.write(async ({ manager }) => {
      const { affected } = await manager.delete(SessionRow, version === undefined ? { key } : { key, version });
      if (!affected) return false;
      await manager.delete(EventRow, { sessionKey: key });
      await manager.delete(ReceiptRow, { sessionId: id });
      return true;
    });
    this.options.size?.noteDeletion();
    this.database.channel?.announce([key]);
    return removed;
  }

  onChangeElsewhere(listener: (keys: readonly number[]) => void): void {
    if (this.database.channel) this.database.channel.onChange = listener;
  }

  /** Waits for the writes that were accepted. */
  close(): Promise<void> {
    return this.commits.idle();
  }
}

function matching(manager: EntityManager, { owner, kind, search }: SessionFilter): SelectQueryBuilder<SessionRow> {
  const query = manager.createQueryBuilder(SessionRow, "session").where(kind ? { owner, kind } : { owner });
  if (!search) return query;
  const pattern = `%${foldCase(search).replace(/[!%_]/g, "!$&")}%`;
  return query.andWhere("session.foldedTitle LIKE :pattern ESCAPE '!'", { pattern });
}
