import type { Requester } from "../concurrency/requester";
import type { Scheduler } from "../concurrency/scheduler";
import { Semaphore } from "../concurrency/semaphore";
import type { Cursor } from "./cursor";
import type { Feed } from "./feed";
import { LogCursor } from "./log-cursor";
import { type ListFeed, PageCursor } from "./page-cursor";
import { PolledFeeds } from "./polled-feeds";
import { checkReached, isUnchanged, type SessionChange } from "./session";
import type { SessionReader } from "./session-reader";
import type { SessionRecord, SessionStore } from "./session-store";

const POLL_MS = 1_000;
const PAGES_AT_ONCE = 4;

/** Keeps every watched session and list current: at once where it hears of a change, and by a slow poll behind. */
export class Feeds {
  private readonly sessions: PolledFeeds<SessionRecord>;
  /** These are by the owner. */
  private readonly sessionLists: PolledFeeds<number | undefined>;
  /** These are by the joined session. */
  private readonly participantLists: PolledFeeds<number | undefined>;
  private readonly pageReads = new Semaphore(PAGES_AT_ONCE);
  private readonly poll = setInterval(() => {
    for (const feeds of [this.sessions, this.sessionLists, this.participantLists]) feeds.poll();
  }, POLL_MS);

  constructor(
    store: SessionStore,
    private readonly reader: SessionReader,
    private readonly scheduler: Scheduler,
  ) {
    const findRecords = async (ids: readonly string[]): Promise<Map<string, SessionRecord>> =>
      new Map((await store.findAll(ids)).map((record) => [record.id, record]));
    this.sessions = new PolledFeeds(findRecords, isUnchanged);
    this.sessionLists = new PolledFeeds<number | undefined>((ids) => store.lists.checksumsOfSessions(ids), Object.is);
    this.participantLists = new PolledFeeds<number | undefined>(
      (ids) => store.lists.checksumsOfParticipants(ids),
      Object.is,
    );
    store.onChangeElsewhere((ids) => this.sessions.poll(ids));
  }

  /** Follows every event. Without `afterVersion` it starts with the latest one. */
  async watchEvents(requester: Requester, id: string, afterVersion?: number): Promise<Cursor<SessionChange>> {
    const record = await this.readAfresh(id);
    if (afterVersion !== undefined) checkReached(record, afterVersion, "afterVersion", 0);
    const following = { afterVersion: afterVersion ?? record.version - 1 };
    return new LogCursor(this.openSession(record), this.reader, this.scheduler, requester, following);
  }

  /** Follows the session as it is, through renames too. Changes that come quickly are given as one. */
  async watchLatest(requester: Requester, id: string): Promise<Cursor<SessionChange>> {
    const record = await this.readAfresh(id);
    return new LogCursor(this.openSession(record), this.reader, this.scheduler, requester, "latest");
  }

  watchSessions<Page extends object>(requester: Requester, owner: string, read: () => Promise<Page>): Cursor<Page> {
    return this.watchPage(requester, this.sessionLists.open(owner, undefined), read);
  }

  /** It ends with `NOT_FOUND` when the joined session is deleted. */
  watchParticipants<Page extends object>(requester: Requester, id: string, read: () => Promise<Page>): Cursor<Page> {
    return this.watchPage(requester, this.participantLists.open(id, undefined), read);
  }

  /** News can arrive out of order, so what is older than the last is left for the poll to judge. */
  announce(record: SessionRecord): void {
    const feed = this.sessions.get(record.id);
    if (feed && !isOlder(record, feed.state)) this.sessions.update(feed, record);
    this.wakeListsOf(record);
  }

  announceRemoval(record: SessionRecord): void {
    this.sessions.get(record.id)?.end();
    this.participantLists.get(record.id)?.end();
    this.wakeListsOf(record);
  }

  close(): void {
    clearInterval(this.poll);
  }

  /** It corrects the session's feed as a poll would, so that a new subscriber is given no event that was lost. */
  private async readAfresh(id: string): Promise<SessionRecord> {
    const before = this.sessions.get(id)?.state;
    const record = await this.reader.require(id);
    const feed = this.sessions.get(id);
    if (feed && (feed.state === before || isOlder(feed.state, record))) this.sessions.update(feed, record);
    return record;
  }

  private openSession(record: SessionRecord): Feed<SessionRecord> {
    const feed = this.sessions.open(record.id, record);
    // A change may have been announced while the record was being read.
    this.sessions.poll([record.id]);
    return feed;
  }

  private watchPage<Page extends object>(
    requester: Requester,
    feed: ListFeed,
    read: () => Promise<Page>,
  ): Cursor<Page> {
    return new PageCursor(feed, () => this.pageReads.run(requester, read));
  }

  private wakeListsOf({ owner, joinedId }: SessionRecord): void {
    this.sessionLists.get(owner)?.wake();
    if (joinedId) this.participantLists.get(joinedId)?.wake();
  }
}

function isOlder(record: SessionRecord, other: SessionRecord): boolean {
  return (record.version - other.version || record.updatedAt - other.updatedAt) < 0;
}
