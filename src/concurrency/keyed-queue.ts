interface Failure {
  readonly error: unknown;
}

/** Runs the tasks of one key one after another, and those of different keys side by side. */
export class KeyedQueue<Key> {
  private readonly tails = new Map<Key, Promise<Failure | undefined>>();

  /**
   * When a task fails with an error that `isOutage` accepts, the tasks waiting behind it fail with it too.
   * Otherwise each would wait out the same timeout, and the last would wait for the sum of them all.
   */
  constructor(private readonly isOutage: (error: unknown) => boolean = () => false) {}

  run<Result>(key: Key, task: () => Promise<Result>): Promise<Result> {
    const begin = (outage?: Failure): Promise<Result> => {
      if (outage) throw outage.error;
      return task();
    };
    const result = this.tails.get(key)?.then(begin) ?? task();
    const leave = (outage?: Failure): Failure | undefined => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
      return outage;
    };
    const tail = result.then(
      () => leave(),
      (error: unknown) => leave(this.isOutage(error) ? { error } : undefined),
    );
    this.tails.set(key, tail);
    return result;
  }
}
