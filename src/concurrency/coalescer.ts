/** Hands keys over in batches, one batch at a time. A key that is added twice while it waits is handed over once. */
export class Coalescer<Key> {
  private readonly waiting = new Set<Key>();
  private busy = false;

  /** `handle` must not reject. */
  constructor(
    private readonly batchSize: number,
    private readonly handle: (keys: Key[]) => Promise<void>,
  ) {}

  add(keys: Iterable<Key>): void {
    for (const key of keys) this.waiting.add(key);
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.size > 0) {
      const batch: Key[] = [];
      for (const key of this.waiting) {
        this.waiting.delete(key);
        if (batch.push(key) === this.batchSize) break;
      }
      await this.handle(batch);
    }
    this.busy = false;
  }
}
