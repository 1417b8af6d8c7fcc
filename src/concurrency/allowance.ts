import { Refusal } from "../refusal";

/** A hold up to this size is never refused for the length of the queue. */
const SMALL_HOLD_BYTES = 256 * 1024;
/** A hold must leave this many times its own size free, so smaller work always finds room beside larger work. */
const FREE_PER_HELD_BYTE = 8;
/** No hold has to leave more than this share of the allowance free. */
const MOST_LEFT_FREE = 0.2;
/** When room is short, clients who keep the server waiting may hold on to this share of it. */
const MOST_LEFT_TO_CLIENTS = 0.25;
/** Only a crowd of small holds can fill more than this share, and then no client is given any more time. */
const BRIMFUL = 0.9;
/** Those who wait to grow may hold this share between them. With more, they could all be waiting for each other. */
const MOST_HELD_WHILE_WAITING = 0.25;
const MOST_WAITING = 1_000;
const SWEEP_MS = 500;

export interface Patience {
  /** How long work waits for room before it is refused. */
  readonly waitMs: number;
  /** How long a client may take to send or read before it counts as stalled. */
  readonly stallMs: number;
}

/** The bytes that one piece of work is counted as holding. Only its allowance changes them. */
export interface Hold {
  bytes: number;
}

interface Waiter {
  readonly hold: Hold;
  readonly bytes: number;
  readonly deadline: number;
  readonly settle: (refusal?: Refusal) => void;
}

export function noRoom(): Refusal {
  const message = "The server is busy with too many large requests and replies. Try again shortly.";
  return new Refusal("RATE_LIMITED", message, { retryAfter: 1 });
}

/** An amount of memory that callers share. Work asks for room before it allocates, and gives it back when it is done. */
export class Allowance {
  used = 0;
  private readonly waiting = new Set<Waiter>();
  private readonly clientPaced = new Map<Hold, { bytes: number; since: number; drop: () => void }>();
  private clientPacedBytes = 0;
  private sweeper?: NodeJS.Timeout;

  constructor(
    readonly bytes: number,
    private readonly patience: Patience = { waitMs: 15_000, stallMs: 5_000 },
  ) {}

  /** Grows a hold to `bytes` if there is room now, even where others are waiting for more. */
  tryGrow(hold: Hold, bytes: number): boolean {
    if (bytes <= hold.bytes) return true;
    if (!this.fits(hold, bytes)) this.dropStalled();
    if (!this.fits(hold, bytes)) return false;
    this.resize(hold, bytes);
    return true;
  }

  /** Does what `tryGrow` does, but lets no hold become large while others wait. One that is large already may grow. */
  tryGrowInTurn(hold: Hold, bytes: number): boolean {
    const mustQueue = this.waiting.size > 0 && this.isLarge(bytes) && !this.isLarge(hold.bytes);
    return !mustQueue && this.tryGrow(hold, bytes);
  }

  /** Resolves once the hold has grown to `bytes`. Refuses when that takes too long, or the signal aborts. */
  waitToGrow(hold: Hold, bytes: number, signal: AbortSignal): Promise<void> {
    if (this.tryGrowInTurn(hold, bytes)) return Promise.resolve();
    if (signal.aborted || (bytes > SMALL_HOLD_BYTES && this.isQueueFull(hold))) {
      return Promise.reject(noRoom());
    }
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        settle(noRoom());
        this.serveWaiting();
      };
      const settle = (refusal?: Refusal): void => {
        this.waiting.delete(waiter);
        signal.removeEventListener("abort", giveUp);
        if (refusal) reject(refusal);
        else resolve();
      };
      const waiter = { hold, bytes, settle, deadline: performance.now() + this.patience.waitMs };
      this.waiting.add(waiter);
      signal.addEventListener("abort", giveUp);
      this.sweeper ??= setInterval(() => this.sweep(), SWEEP_MS).unref();
    });
  }

  /** Sets a hold's size without asking. It is for memory that is given back, or that is allocated already. */
  resize(hold: Hold, bytes: number): void {
    // Estimates have fractions, whose rounding errors would add up in the total.
    const growth = Math.ceil(bytes) - hold.bytes;
    this.used += growth;
    hold.bytes += growth;
    if (growth < 0 && this.waiting.size > 0) this.serveWaiting();
  }

  release(hold: Hold): void {
    this.stopAwaitingClient(hold);
    this.resize(hold, 0);
  }

  /** Marks a hold as lasting until a client has sent or read something. `drop` closes that client's connection. */
  awaitClient(hold: Hold, drop: () => void): void {
    this.stopAwaitingClient(hold);
    this.clientPaced.set(hold, { bytes: hold.bytes, since: performance.now(), drop });
    this.clientPacedBytes += hold.bytes;
    if (this.used > BRIMFUL * this.bytes) this.dropStalled(0);
  }

  stopAwaitingClient(hold: Hold): void {
    this.clientPacedBytes -= this.clientPaced.get(hold)?.bytes ?? 0;
    this.clientPaced.delete(hold);
  }

  private fits(hold: Hold, bytes: number): boolean {
    const leftFree = this.bytes - this.used - (bytes - hold.bytes);
    return leftFree >= Math.min(FREE_PER_HELD_BYTE * bytes, MOST_LEFT_FREE * this.bytes);
  }

  private isLarge(bytes: number): boolean {
    return FREE_PER_HELD_BYTE * bytes >= MOST_LEFT_FREE * this.bytes;
  }

  private isQueueFull(joining: Hold): boolean {
    const held = [...this.waiting].reduce((sum, { hold }) => sum + hold.bytes, joining.bytes);
    return this.waiting.size >= MOST_WAITING || held > MOST_HELD_WHILE_WAITING * this.bytes;
  }

  /** Large work goes strictly in order, or the largest would never find room. */
  private serveWaiting(): void {
    let largeIsWaiting = false;
    for (const { hold, bytes, settle } of this.waiting) {
      if (this.fits(hold, bytes) && !(largeIsWaiting && this.isLarge(bytes))) {
        this.resize(hold, bytes);
        settle();
      } else {
        largeIsWaiting ||= this.isLarge(bytes);
      }
    }
  }

  private sweep(): void {
    this.dropStalled();
    const now = performance.now();
    for (const { deadline, settle } of this.waiting) if (now >= deadline) settle(noRoom());
    this.serveWaiting();
    if (this.waiting.size > 0) return;
    clearInterval(this.sweeper);
    this.sweeper = undefined;
  }

  /** Those who have held the most for the longest go first, so a slow reader of small messages keeps its connection. */
  private dropStalled(stallMs = this.patience.stallMs): void {
    const allowed = MOST_LEFT_TO_CLIENTS * this.bytes;
    if (this.clientPacedBytes <= allowed) return;

    const now = performance.now();
    const clients = new Map<() => void, { holds: Hold[]; weight: number }>();
    let stalledBytes = 0;
    for (const [hold, { since, drop }] of this.clientPaced) {
      if (now - since < stallMs) continue;
      const client = clients.get(drop) ?? { holds: [], weight: 0 };
      client.holds.push(hold);
      client.weight += hold.bytes * (1 + now - since);
      clients.set(drop, client);
      stalledBytes += hold.bytes;
    }
    for (const [drop, { holds }] of [...clients].sort(([, a], [, b]) => b.weight - a.weight)) {
      if (stalledBytes <= allowed) return;
      drop();
      for (const hold of holds) {
        stalledBytes -= hold.bytes;
        this.release(hold);
      }
    }
  }
}
