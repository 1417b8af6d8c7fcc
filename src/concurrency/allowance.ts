import { busy, FairQueue } from "./fair-queue";
import { ClientHolds, type Hold, Holders } from "./holders";
import type { Tally } from "./tally";

/** A hold must leave this many times its own size free, so smaller work always finds room beside larger work. */
const FREE_PER_HELD_BYTE = 8;
/** No hold has to leave more than this share of the allowance free. */
const MOST_LEFT_FREE = 0.2;
/** When room is short, clients who keep the server waiting may hold on to this share of it. */
const MOST_LEFT_TO_CLIENTS = 0.25;
/** Only a crowd of small holds can fill more than this share, and then no client is given any more time. */
const HIGH_WATER_MARK = 0.9;
/** Those who wait to grow may hold this share between them. With more, they could all be waiting for each other. */
const MOST_HELD_WHILE_WAITING = 0.25;
const RETRY_MS = 500;

/** A hold that is to grow to `bytes`. Where most of that is soon given back, it is judged by its `lasting` size. */
export interface Growth {
  readonly hold: Hold;
  readonly bytes: number;
  readonly lasting?: number;
}

/**
 * An amount of memory that callers share. Work asks for room before it allocates, and gives it back when it is done.
 * When there is no room, stalled clients are evicted, and then whoever holds most.
 */
export class Allowance {
  used = 0;
  private readonly holders = new Holders();
  private readonly clients: ClientHolds;
  private readonly queue: FairQueue<Growth>;
  private heldWhileWaiting = 0;
  private retryTimer?: NodeJS.Timeout;

  /** Work waits for room for `waitMs`, and a client counts as stalled after `stallMs`. */
  constructor(
    readonly bytes: number,
    { waitMs, stallMs } = { waitMs: 15_000, stallMs: 5_000 },
  ) {
    this.queue = new FairQueue(waitMs);
    this.clients = new ClientHolds(stallMs);
  }

  /** Grows a hold if room can be found now. */
  tryToGrow(growth: Growth): boolean {
    const { hold, bytes } = growth;
    if (bytes <= hold.bytes) return true;
    if (hold.requester.stopped) return false;
    if (!this.fits(growth)) this.makeRoom(growth);
    const fits = this.fits(growth);
    if (fits) this.set(hold, bytes);
    return fits;
  }

  /** A hold should not become large while its player has others waiting, or those would never find room. */
  wouldJumpQueue({ hold, bytes, lasting = bytes }: Growth): boolean {
    return this.isLarge(lasting) && !this.isLarge(hold.bytes) && this.queue.hasPlayerOf(hold.requester);
  }

  async waitToGrow(growth: Growth): Promise<void> {
    if (!this.wouldJumpQueue(growth) && this.tryToGrow(growth)) return;
    const { requester, bytes: held } = growth.hold;
    if (held > 0 && this.heldWhileWaiting + held > MOST_HELD_WHILE_WAITING * this.bytes) throw busy();

    this.retryTimer ??= setInterval(() => this.retry(), RETRY_MS);
    this.heldWhileWaiting += held;
    try {
      await this.queue.wait(requester, growth);
    } finally {
      this.heldWhileWaiting -= held;
      if (this.queue.isEmpty) this.retryTimer = void clearInterval(this.retryTimer);
    }
  }

  /** Sets a hold's size without asking. It is for memory that is given back, or that is allocated already. */
  set(hold: Hold, bytes: number): void {
    if (bytes === 0 && hold.bytes === 0) return;
    const shrinks = bytes < hold.bytes;
    this.count(hold, bytes);
    if (shrinks) this.serve();
  }

  /** Sets the size of a hold that now lasts until a client has sent or read something. */
  awaitClient(hold: Hold, bytes: number): void {
    const shrinks = bytes < hold.bytes;
    this.count(hold, bytes, true);
    if (shrinks) this.serve();
    if (this.used > HIGH_WATER_MARK * this.bytes) this.evictClients(this.clients.all);
  }

  private count(hold: Hold, estimate: number, awaitsClient = false): void {
    // Estimates have fractions, whose rounding errors would add up in the total.
    const bytes = Math.ceil(estimate);
    this.used += bytes - hold.bytes;
    hold.bytes = bytes;
    this.holders.noteChange(hold);
    this.clients.set(hold, awaitsClient ? bytes : 0);
  }

  private fits({ hold, bytes, lasting = bytes }: Growth): boolean {
    const leftFree = this.bytes - this.used - (bytes - hold.bytes);
    return leftFree >= Math.min(FREE_PER_HELD_BYTE * lasting, MOST_LEFT_FREE * this.bytes);
  }

  private isLarge(bytes: number): boolean {
    return FREE_PER_HELD_BYTE * bytes >= MOST_LEFT_FREE * this.bytes;
  }

  private serve(): void {
    while (!this.queue.isEmpty) {
      const next = this.queue.serveNext(({ want }) => this.fits(want));
      if (!next) return;
      this.count(next.want.hold, next.want.bytes);
    }
  }

  /** Clients stall and other players grow while work waits, so room may be made now where none could be before. */
  private retry(): void {
    for (const { want, settle } of this.queue.nextOfEachPlayer()) if (this.tryToGrow(want)) settle();
    this.serve();
  }

  private makeRoom(growth: Growth): void {
    const { hold, bytes } = growth;
    this.evictClients(this.clients.stalledByNow());
    while (!this.fits(growth)) {
      const victim = this.holders.victimFor(hold.requester, bytes - hold.bytes);
      if (!victim) return;
      this.evict(victim);
    }
  }

  /** The largest go first, so a slow reader of small messages keeps its connection. */
  private evictClients(holds: Tally<Hold>): void {
    while (holds.total > MOST_LEFT_TO_CLIENTS * this.bytes) this.evict(holds.largest!);
  }

  private evict(hold: Hold): void {
    this.count(hold, 0);
    hold.requester.stop(busy());
  }
}
