import { setImmediate as nextTurn } from "node:timers/promises";
import { isOutage } from "../refusal";
import type { SessionRecord } from "../sessions/session-store";
import type { Committed, Write } from "./commit";

/** Bounds one commit, so that a crowd of imports does not make one long transaction. */
const MOST_WRITES = 500;
const MOST_EVENTS = 20_000;
const ANSWERS_PER_TURN = 8;

interface Waiting {
  readonly write: Write;
  readonly resolve: (record: SessionRecord | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive while one commit is under way share the next, and with it the wait for the disk. */
export class CommitQueue {
  private readonly waiting: Waiting[] = [];
  private draining?: Promise<void>;

  constructor(private readonly commit: (writes: readonly Write[]) => Promise<Committed>) {}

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
    await nextTurn();
    while (this.waiting.length > 0) {
      const batch = this.takeBatch();
      try {
        void answer(batch, await this.commit(batch.map(({ write }) => write)));
      } catch (error) {
        // Those who are still waiting would only wait out the same timeout again, batch after batch.
        if (isOutage(error)) for (const { reject } of this.waiting.splice(0)) reject(error);
        for (const { reject } of batch) reject(error);
      }
    }
    this.draining = undefined;
  }

  /** Large writes that do not fit wait for the next commit, and do not keep a single move waiting with them. */
  private takeBatch(): Waiting[] {
    const batch: Waiting[] = [];
    let events = 0;
    for (const waiting of this.waiting.splice(0)) {
      const { length } = waiting.write.events;
      const fits = batch.length < MOST_WRITES && (length === 1 || events < MOST_EVENTS);
      (fits ? batch : this.waiting).push(waiting);
      if (fits) events += length;
    }
    return batch;
  }
}

/**
 * Each statement of the next commit needs a turn of the event loop to start. Answering a few writes to a turn lets
 * the database work on that commit meanwhile, where it would otherwise stand idle until every reply was written.
 */
async function answer(batch: readonly Waiting[], { stored, refused }: Committed): Promise<void> {
  for (const [index, { write, resolve, reject }] of batch.entries()) {
    if (index > 0 && index % ANSWERS_PER_TURN === 0) await nextTurn();
    if (refused.has(write)) reject(refused.get(write));
    else resolve(stored.get(write));
  }
}
