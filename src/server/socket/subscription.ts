import type { SessionChange } from "../../sessions/session";

export type Changes = AsyncIterator<SessionChange, undefined>;

const DONE = { done: true, value: undefined } as const;

/**
 * To graphql-ws, a stream that yields nothing and then ends or fails. It delivers the changes itself, because
 * graphql-ws would write each result out anew for every subscriber, and hold the last one until the next.
 */
export class Subscription implements AsyncIterableIterator<never, undefined> {
  private changes?: Promise<Changes>;

  constructor(
    private readonly open: () => Promise<Changes>,
    private readonly deliver: (change: SessionChange) => Promise<void>,
    private readonly onEnd: () => void,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** A failure to start is thrown from here too, so that every failure reaches the client as an error message. */
  async next(): Promise<IteratorReturnResult<undefined>> {
    try {
      const changes = await (this.changes = this.open());
      while (await this.deliverNext(changes));
      return DONE;
    } finally {
      await this.return();
    }
  }

  /** Never throws, nor waits for an event. */
  async return(): Promise<IteratorReturnResult<undefined>> {
    this.onEnd();
    await this.changes?.then((changes) => changes.return?.()).catch(() => {});
    return DONE;
  }

  /** Apart from the loop, so that a subscriber who waits holds on to no change, and so to no log. */
  private deliverNext(changes: Changes): Promise<boolean> {
    return changes.next().then(({ done, value }) => !done && this.deliver(value).then(() => true));
  }
}
