import { setImmediate } from "node:timers/promises";
import { isOutage } from "../refusal";
import type { SessionRecord } from "../sessions/session-store";
import type { Database } from "./database";
import type { SizeQuota } from "./size-quota";
import { isAppend, type Outcomes, storeWrites, type Write } from "./store-writes";

/** Bounds one commit. Few of its writes can be large, because those take turns before they come here. */
const MOST_WRITES = 500;

export type CommitListener = (events: number, milliseconds: number) => void;

export interface CommitOptions {
  /** The most sessions that one owner may have. */
  readonly maxSessions?: number;
  readonly size?: SizeQuota;
  readonly onCommit?: CommitListener;
}

interface Waiting {
  readonly write: Write;
  readonly resolve: (record: SessionRecord | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive while one commit is under way share the next, and with it the wait for the disk. */
export class GroupCommit {
  private readonly waiting: Waiting[] = [];
  private draining?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly options: CommitOptions,
  ) {}

  submit(write: Write): Promise<SessionRecord | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async idle(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    // This lets in the requests that have arrived but are not read yet.
    await setImmediate();
    while (this.waiting.length > 0) {
      const batch = this.waiting.splice(0, MOST_WRITES);
      try {
        await this.options.size?.takeRoom(batch);
        await this.commit(batch);
      } catch (error) {
        // Those who are still waiting would only wait out the same timeout again, batch after batch.
        if (isOutage(error)) batch.push(...this.waiting.splice(0));
        for (const { reject } of batch) reject(error);
      }
    }
    this.draining = undefined;
  }

  /** Any failure but an outage has stored nothing, and may be one write's fault. Halving the batch finds that one. */
  private async commit(batch: readonly Waiting[]): Promise<void> {
    const { database, options } = this;
    const writes = batch.map(({ write }) => write);
    const began = performance.now();
    let outcomes: Outcomes;
    try {
      outcomes = await database.write(
        (runner) => storeWrites(database.dialect, runner, writes, options.maxSessions),
        !database.dialect.append.needsTransaction && writes.every(isAppend),
      );
    } catch (error) {
      if (isOutage(error)) throw error;
      if (batch.length === 1) return batch[0].reject(error);
      const half = Math.ceil(batch.length / 2);
      await this.commit(batch.slice(0, half));
      return this.commit(batch.slice(half));
    }

    const events = [...outcomes.stored.keys()].reduce((sum, write) => sum + write.events.length, 0);
    options.onCommit?.(events, performance.now() - began);
    database.channel?.announce([...outcomes.stored.values()].map(({ id }) => id));
    for (const { write, resolve, reject } of batch) {
      if (outcomes.refused.has(write)) reject(outcomes.refused.get(write));
      else resolve(outcomes.stored.get(write));
    }
  }
}
