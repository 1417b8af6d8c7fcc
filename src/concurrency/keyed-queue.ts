/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedQueue<Key> {
  private readonly tails = new Map<Key, Promise<void>>();

  /**
   * When a task fails with an error that `isOutage` accepts, the tasks waiting behind it fail with it too.
   * Otherwise each would wait out the same timeout, and the last would wait for the sum of them all.
   */
  constructor(private readonly isOutage: (error: unknown) => boolean = () => false) {}

  run<Result>(key: Key, task: () => Promise<Result>): Promise<Result> {
    const result = this.tails.get(key)?.then(task) ?? task();
    const leave = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(leave, (error: unknown) => {
      leave();
      if (this.isOutage(error)) throw error;
    });
    // There may be no task waiting to hear of the outage.
    tail.catch(() => {});
    this.tails.set(key, tail);
    return result;
  }
}
