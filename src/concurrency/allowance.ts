import type { Requester } from "./requester";
import { busy, FairQueue } from "./fair-queue";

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
const RETRY_MS = 500;

/** The bytes that one requester is counted as holding. Only its allowance changes it. */
export interface Hold {
  readonly requester: Requester;
  bytes: number;
  /** It is set while the hold lasts only until a client has sent or read something. */
  awaitsClientSince?: number;
}

/** A hold that is to grow to `bytes`. Where most of that is soon given back, it is judged by its `lasting` size. */
export interface Growth {
  readonly hold: Hold;
  readonly bytes: number;
  readonly lasting?: number;
}

/**
 * An amount of memory that callers share. Work asks for room before it allocates, and gives it back when it is done.
 * When there is no room, stalled clients give way, and then whoever holds most.
 */
export class Allowance {
  used = 0;
  private readonly holds = new Set<Hold>();
  private readonly queue: FairQueue<Growth>;

  /** Work waits for room for `waitMs`, and a client counts as stalled after `stallMs`. */
  constructor(
    readonly bytes: number,
    private readonly patience = { waitMs: 15_000, stallMs: 5_000 },
  ) {
    this.queue = new FairQueue(patience.waitMs);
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
    const { hold } = growth;
    const heldWhileWaiting = sumOf(this.queue.waiters().map(({ want }) => want.hold));
    if (hold.bytes > 0 && heldWhileWaiting + hold.bytes > MOST_HELD_WHILE_WAITING * this.bytes) throw busy();

    // Clients stall and other players grow while this waits.
    const retry = setInterval(() => {
      this.makeRoom(growth);
      this.serve();
    }, RETRY_MS);
    await this.queue.wait(hold.requester, growth).finally(() => clearInterval(retry));
  }

  /** Sets a hold's size without asking. It is for memory that is given back, or that is allocated already. */
  set(hold: Hold, bytes: number): void {
    const shrinks = bytes < hold.bytes;
    hold.awaitsClientSince = undefined;
    this.count(hold, bytes);
    if (shrinks) this.serve();
  }

  /** Sets the size of a hold that now lasts until a client has sent or read something. */
  awaitClient(hold: Hold, bytes: number): void {
    const since = hold.awaitsClientSince ?? performance.now();
    this.set(hold, bytes);
    hold.awaitsClientSince = since;
    if (this.used > BRIMFUL * this.bytes) this.dropStalled(0);
  }

  private count(hold: Hold, bytes: number): void {
    // Estimates have fractions, whose rounding errors would add up in the total.
    this.used += Math.ceil(bytes) - hold.bytes;
    hold.bytes = Math.ceil(bytes);
    if (bytes > 0) this.holds.add(hold);
    else this.holds.delete(hold);
  }

  private fits({ hold, bytes, lasting = bytes }: Growth): boolean {
    const leftFree = this.bytes - this.used - (bytes - hold.bytes);
    return leftFree >= Math.min(FREE_PER_HELD_BYTE * lasting, MOST_LEFT_FREE * this.bytes);
  }

  private isLarge(bytes: number): boolean {
    return FREE_PER_HELD_BYTE * bytes >= MOST_LEFT_FREE * this.bytes;
  }

  private serve(): void {
    for (;;) {
      const next = this.queue.serveNext(({ want }) => this.fits(want));
      if (!next) return;
      this.count(next.want.hold, next.want.bytes);
    }
  }

  private makeRoom(growth: Growth): void {
    this.dropStalled(this.patience.stallMs);
    this.takeFromLargest("address", [...this.holds], growth);
    const neighbours = [...this.holds].filter(({ requester }) => requester.address === growth.hold.requester.address);
    this.takeFromLargest("player", neighbours, growth);
  }

  /** The one who holds most gives way only while they keep as much as the requester will have, so two never push each other out. */
  private takeFromLargest(level: "address" | "player", holds: Hold[], growth: Growth): void {
    const { hold, bytes } = growth;
    const totals = totalsBy(level, holds);
    const wanted = (totals.get(hold.requester[level]) ?? 0) + bytes - hold.bytes;
    const [[largest, total] = ["", 0]] = [...totals].sort(([, a], [, b]) => b - a);
    if (total <= wanted) return;

    const theirs = holds.filter(({ requester }) => requester[level] === largest);
    const byPlayer = totalsBy("player", theirs);
    theirs.sort((a, b) => byPlayer.get(b.requester.player)! - byPlayer.get(a.requester.player)! || b.bytes - a.bytes);
    let spare = total - wanted;
    for (const other of theirs) {
      if (this.fits(growth)) return;
      if (other.bytes <= spare) spare -= this.evict(other);
    }
  }

  /** The largest go first, so a slow reader of small messages keeps its connection. */
  private dropStalled(stallMs: number): void {
    const stalledSince = performance.now() - stallMs;
    const stalled = [...this.holds].filter(({ awaitsClientSince = Infinity }) => awaitsClientSince <= stalledSince);
    let excess = sumOf(stalled) - MOST_LEFT_TO_CLIENTS * this.bytes;
    for (const hold of stalled.sort((a, b) => b.bytes - a.bytes)) if (excess > 0) excess -= this.evict(hold);
  }

  /** Gives the bytes that were freed. */
  private evict(hold: Hold): number {
    const before = this.used;
    this.count(hold, 0);
    hold.requester.stop(busy());
    return before - this.used;
  }
}

function sumOf(holds: readonly Hold[]): number {
  return holds.reduce((sum, { bytes }) => sum + bytes, 0);
}

function totalsBy(level: "address" | "player", holds: readonly Hold[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { requester, bytes } of holds) totals.set(requester[level], (totals.get(requester[level]) ?? 0) + bytes);
  return totals;
}
