import { Coalescer } from "../concurrency/coalescer";
import { Feed } from "./feed";

const IDS_PER_READ = 500;

/** The feeds of one kind of thing, by id. It reads their states from the store in batches. */
export class PolledFeeds<State> {
  private readonly feeds = new Map<string, Feed<State>>();
  private readonly inDoubt = new Coalescer<string>(IDS_PER_READ, (ids) => this.refresh(ids));

  /** `read` leaves out what is gone. */
  constructor(
    private readonly read: (ids: readonly string[]) => Promise<ReadonlyMap<string, State>>,
    private readonly isSame: (before: State, after: State) => boolean,
  ) {}

  get(id: string): Feed<State> | undefined {
    return this.feeds.get(id);
  }

  /** The feed lasts until its last watcher leaves, so one must join it at once. */
  open(id: string, state: State): Feed<State> {
    const feed = this.feeds.get(id) ?? new Feed(id, state, () => this.feeds.delete(id));
    this.feeds.set(id, feed);
    return feed;
  }

  update(feed: Feed<State>, state: State): void {
    const isNews = !this.isSame(feed.state, state);
    feed.state = state;
    if (isNews) feed.wake();
  }

  poll(ids: Iterable<string> = this.feeds.keys()): void {
    this.inDoubt.add([...ids].filter((id) => this.feeds.has(id)));
  }

  private async refresh(ids: readonly string[]): Promise<void> {
    const before = ids.flatMap((id) => this.feeds.get(id) ?? []).map((feed) => ({ feed, state: feed.state }));
    // The store logs a failure, and the next poll asks again.
    const stored = await this.read(ids).catch(() => undefined);
    if (!stored) return;

    for (const { feed, state } of before) {
      if (!stored.has(feed.id)) feed.end();
      // What was read is the truth even if it is older, unless news came while it was being read.
      else if (feed.state === state) this.update(feed, stored.get(feed.id)!);
    }
  }
}
