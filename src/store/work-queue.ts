/** Time is counted in ticks of a timer. They come late while the event loop is busy, and the database is not blamed. */
const TICK_MS = 100;

interface Job {
  readonly work: () => Promise<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** The tick at which it arrived, and later the one at which it started. */
  since: number;
  next?: Job;
}

/**
 * Gives the database a limited amount of work at once, in order, and gives up on a database that does not answer.
 * Waiting is no failure, however long it lasts, for as long as the work ahead succeeds.
 */
export class WorkQueue {
  private readonly running = new Set<Job>();
  private first?: Job;
  private last?: Job;
  private timer?: NodeJS.Timeout;
  private now = 0;
  private lastSuccess = 0;
  private onEmpty?: () => void;

  /** `onHang` is called when work has run past the deadline. That work keeps its slot until it ends. */
  constructor(
    private readonly concurrency: number,
    private readonly deadlineSeconds: number,
    private readonly onHang: () => void,
  ) {}

  run<Result>(work: () => Promise<Result>): Promise<Result> {
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
    return new Promise((resolve, reject) => {
      const job: Job = { work, resolve: resolve as Job["resolve"], reject, since: this.now };
      if (this.first) this.last!.next = job;
      else this.first = job;
      this.last = job;
      this.startNext();
    });
  }

  /** Waits for the work that was accepted. */
  async drain(): Promise<void> {
    if (this.running.size > 0) await new Promise<void>((resolve) => (this.onEmpty = resolve));
    this.stopTimer();
  }

  private startNext(): void {
    const job = this.first;
    if (job && this.running.size < this.concurrency) {
      this.first = job.next;
      void this.start(job);
    }
    if (!this.first) this.last = undefined;
    if (this.running.size === 0) this.onEmpty?.();
  }

  private async start(job: Job): Promise<void> {
    job.since = this.now;
    this.running.add(job);
    try {
      job.resolve(await job.work());
      this.lastSuccess = this.now;
    } catch (error) {
      job.reject(error);
    }
    this.running.delete(job);
    this.startNext();
  }

  private tick(): void {
    if (this.running.size === 0) return this.stopTimer();
    const deadlineAgo = ++this.now - (this.deadlineSeconds * 1_000) / TICK_MS;
    for (const job of this.running) {
      if (job.since !== deadlineAgo) continue;
      this.giveUp(job);
      this.onHang();
    }
    // Otherwise each would wait out the same timeout, and the last would wait for the sum of them all.
    while (this.first && Math.max(this.first.since, this.lastSuccess) <= deadlineAgo) {
      this.giveUp(this.first);
      this.first = this.first.next;
    }
  }

  private giveUp(job: Job): void {
    job.reject(new Error(`It gave no answer within ${this.deadlineSeconds} seconds.`));
  }

  private stopTimer(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
