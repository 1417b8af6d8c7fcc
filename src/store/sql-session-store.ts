import type { Logger } from "pino";
import { type EntityManager, In, type SelectQueryBuilder } from "typeorm";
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
import { type Committed, commitWrites, takesOneStatement, type Write } from "./commit";
import { CommitQueue } from "./commit-queue";
import type { Database } from "./database";
import type { ChangeChannel } from "./dialect";
import { EventRow, ReceiptRow, SessionRow, titleColumns } from "./entities";
import { readLog } from "./read-log";
import type { SizeQuota } from "./size-quota";

interface StoreOptions {
  /** The most sessions that one owner may have. */
  readonly maxSessions?: number;
  readonly size?: SizeQuota;
  readonly onCommit?: CommitListener;
}

export type CommitListener = (events: number, milliseconds: number) => void;

export class SqlSessionStore implements SessionStore {
  private readonly commits = new CommitQueue((writes) => this.commit(writes));
  private readonly channel: ChangeChannel;
  private listener?: (keys: readonly number[]) => void;

  constructor(
    private readonly database: Database,
    logger: Logger,
    private readonly options: StoreOptions = {},
  ) {
    this.channel = database.dialect.openChannel((keys) => this.listener?.(keys), logger);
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
    return this.commits.submit(append);
  }

  async rename(record: SessionRecord, title: string | null, updatedAt: number): Promise<SessionRecord | undefined> {
    const { key } = record;
    if ((title ?? "").length > (record.title ?? "").length) await this.options.size?.admit(title);
    const [renamed] = await this.database.write(async ({ manager }) => {
      await manager.update(SessionRow, { key }, { ...titleColumns(title), updatedAt });
      return manager.findBy(SessionRow, { key });
    });
    this.channel.announce([key]);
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
    this.channel.announce([key]);
    return removed;
  }

  onChangeElsewhere(listener: (keys: readonly number[]) => void): void {
    this.listener = listener;
  }

  async close(): Promise<void> {
    await this.commits.idle();
    await this.channel.close();
  }

  private async commit(writes: readonly Write[]): Promise<Committed> {
    const { size, maxSessions, onCommit } = this.options;
    await size?.admit(writes);
    const began = performance.now();
    const { dialect } = this.database;
    const { stored, refused } = await this.database.write(
      (runner) => commitWrites(dialect, runner, writes, maxSessions),
      takesOneStatement(dialect, writes),
    );
    onCommit?.(
      [...stored.keys()].reduce((sum, { events }) => sum + events.length, 0),
      performance.now() - began,
    );
    this.channel.announce([...stored.values()].map(({ key }) => key));
    return { stored, refused };
  }
}

function matching(manager: EntityManager, { owner, kind, search }: SessionFilter): SelectQueryBuilder<SessionRow> {
  const query = manager.createQueryBuilder(SessionRow, "session").where(kind ? { owner, kind } : { owner });
  if (!search) return query;
  const pattern = `%${foldCase(search).replace(/[!%_]/g, "!$&")}%`;
  return query.andWhere("session.foldedTitle LIKE :pattern ESCAPE '!'", { pattern });
}
