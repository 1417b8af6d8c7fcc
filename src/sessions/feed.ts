export interface Watcher {
  wake(): void;
}

/** The latest that is known of a watched session or list. It holds no events, so its watchers' lag costs it nothing. */
export class Feed<State> {
  ended = false;
  private readonly watchers = new Set<Watcher>();

  constructor(
    readonly id: string,
    public state: State,
    private readonly onDeserted: () => void,
  ) {}

  join(watcher: Watcher): void {
    this.watchers.add(watcher);
  }

  leave(watcher: Watcher): void {
    if (this.watchers.delete(watcher) && this.watchers.size === 0) this.onDeserted();
  }

  wake(): void {
    for (const watcher of this.watchers) watcher.wake();
  }

  end(): void {
    this.ended = true;
    this.wake();
  }
}
