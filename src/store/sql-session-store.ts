import type { Logger } from "pino";
import { type EntityManager, In } from "typeorm";
import { isRefusal, Refusal } from "../refusal";
import type { LoggedEvent } from "../sessions/events";
import type { Append, Claim, Creation, Receipt, SessionRecord, SessionStore } from "../sessions/session-store";
import type { Database } from "./database";
import { deleteLocked } from "./deletions";
import { ReceiptRow, SessionRow, titleColumns } from "./entities";
import { type CommitOptions, GroupCommit } from "./group-commit";
import { readLog } from "./read-log";
import { SqlSessionLists } from "./sql-session-lists";

export class SqlSessionStore implements SessionStore {
  readonly lists: SqlSessionLists;
  private readonly commits: GroupCommit;

  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
    private readonly options: CommitOptions = {},
  ) {
    this.lists = new SqlSessionLists(database);
    this.commits = new GroupCommit(database, options);
  }

  async find(id: string): Promise<SessionRecord | undefined> {
    const [record] = await this.database.read((manager) => manager.findBy(SessionRow, { id }));
    return record;
  }

  findAll(ids: readonly string[]): Promise<SessionRecord[]> {
    return this.database.read((manager) => manager.findBy(SessionRow, { id: In(ids) }));
  }

  async findJoined(joinedId: string, owner: string): Promise<SessionRecord | undefined> {
    const [record] = await this.database.read((manager) => manager.findBy(SessionRow, { joinedId, owner }));
    return record;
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
    const { id } = record;
    if ((title ?? "").length > (record.title ?? "").length) await this.options.size?.takeRoom(title);
    const renamed = await this.database.write(async ({ manager }) => {
      const stored = await this.tryToLock(manager, id);
      if (stored) await manager.update(SessionRow, { id }, { ...titleColumns(title), updatedAt });
      return stored && { ...stored, title, updatedAt };
    });
    this.database.channel?.announce([id]);
    return renamed;
  }

  async remove({ id }: SessionRecord, version?: number): Promise<boolean> {
    const removed = await this.database.write(async ({ manager }) => {
      const stored = await this.tryToLock(manager, id);
      if (!stored || stored.version !== (version ?? stored.version)) return false;
      await deleteLocked(manager, [stored]);
      return true;
    });
    this.options.size?.noteDeletion();
    this.database.channel?.announce([id]);
    return removed;
  }

  onChangeElsewhere(listener: (ids: readonly string[]) => void): void {
    if (this.database.channel) this.database.channel.onChange = listener;
  }

  /** Waits for the writes that were accepted. */
  close(): Promise<void> {
    return this.commits.idle();
  }

  /** Gives undefined if the session is gone or locked. A wait for the lock would hold up every other write. */
  private async tryToLock(manager: EntityManager, id: string): Promise<SessionRecord | undefined> {
    const [stored] = await manager
      .createQueryBuilder(SessionRow, "session")
      .where(`key = (SELECT key FROM sessions WHERE id = :id ${this.database.dialect.skipLocked})`, { id })
      .getMany();
    return stored;
  }
}
