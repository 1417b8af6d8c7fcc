import type { SessionRecord } from "./session-store";

export interface Watcher {
  wake(): void;
}

/** Takes two records of one version. A rename to the same title still changes the time. */
export function isRenamed(before: SessionRecord, after: SessionRecord): boolean {
  return before.title !== after.title || before.updatedAt !== after.updatedAt;
}

/** How far a watched session has got. It holds no events, so it costs the same however far its watchers lag. */
export class Feed {
  ended = false;
  private readonly watchers = new Set<Watcher>();

  constructor(
    public record: SessionRecord,
    private readonly onDeserted: () => void,
  ) {}

  join(watcher: Watcher): void {
    this.watchers.add(watcher);
  }

  leave(watcher: Watcher): void {
    if (this.watchers.delete(watcher) && this.watchers.size === 0) this.onDeserted();
  }

  /** News can arrive out of order, so what is older than the last is ignored. */
  advance(record: SessionRecord): void {
    const gained = record.version - this.record.version;
    if (gained < 0 || (gained === 0 && record.updatedAt < this.record.updatedAt)) return;
    const isNews = gained > 0 || isRenamed(this.record, record);
    this.record = record;
    if (isNews) this.wakeAll();
  }

  end(): void {
    this.ended = true;
    this.wakeAll();
  }

  private wakeAll(): void {
    for (const watcher of this.watchers) watcher.wake();
  }
}
