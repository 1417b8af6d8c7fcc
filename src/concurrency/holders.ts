import type { Requester } from "./requester";
import { Tally } from "./tally";

/** The bytes that one requester is counted as holding. Only its allowance changes it. */
export interface Hold {
  readonly requester: Requester;
  bytes: number;
}

/**
 * Knows who holds most: which address, which player there, and which hold of theirs.
 * Changes are tallied only when someone asks, so a hold that comes and goes while there is room costs little.
 */
export class Holders {
  private readonly changed = new Set<Hold>();
  /** A requester's player can become known after its hold was tallied. */
  private readonly talliedUnder = new Map<Hold, string>();
  private readonly addresses = new Tally<string>();
  private readonly playersByAddress = new Map<string, Tally<string>>();
  private readonly holdsByPlayer = new Map<string, Tally<Hold>>();

  noteChange(hold: Hold): void {
    if (hold.bytes > 0) return void this.changed.add(hold);
    this.changed.delete(hold);
    this.untally(hold);
  }

  /**
   * Gives the hold to evict so that `requester` can have `more` bytes, if there is one: the largest of whoever holds most.
   * They must keep as much as the requester will have, so two never push each other out.
   */
  victimFor({ address, player }: Requester, more: number): Hold | undefined {
    this.tallyChanges();
    const { addresses } = this;
    if (addresses.largest === undefined) return undefined;
    const ofStranger = this.largestAt(addresses.largest);
    if (addresses.get(addresses.largest) - ofStranger.bytes >= addresses.get(address) + more) return ofStranger;

    const neighbours = this.playersByAddress.get(address);
    if (!neighbours) return undefined;
    const ofNeighbour = this.largestAt(address);
    const kept = neighbours.get(neighbours.largest!) - ofNeighbour.bytes;
    return kept >= neighbours.get(player) + more ? ofNeighbour : undefined;
  }

  private largestAt(address: string): Hold {
    return this.holdsByPlayer.get(this.playersByAddress.get(address)!.largest!)!.largest!;
  }

  private tallyChanges(): void {
    for (const hold of this.changed) {
      this.untally(hold);
      this.talliedUnder.set(hold, hold.requester.player);
      this.tally(hold, hold.requester.player, hold.bytes);
    }
    this.changed.clear();
  }

  private untally(hold: Hold): void {
    const player = this.talliedUnder.get(hold);
    if (player === undefined) return;
    this.talliedUnder.delete(hold);
    this.tally(hold, player, 0);
  }

  private tally(hold: Hold, player: string, bytes: number): void {
    const { address } = hold.requester;
    const playerBytes = setIn(this.holdsByPlayer, player, hold, bytes);
    this.addresses.set(address, setIn(this.playersByAddress, address, player, playerBytes));
  }
}

/** Gives the group's new total. */
function setIn<Key>(groups: Map<string, Tally<Key>>, group: string, key: Key, bytes: number): number {
  const tally = groups.get(group) ?? new Tally<Key>();
  tally.set(key, bytes);
  if (tally.total > 0) groups.set(group, tally);
  else groups.delete(group);
  return tally.total;
}

/** The holds that last only until a client has sent or read something. */
export class ClientHolds {
  readonly all = new Tally<Hold>();
  private readonly stalled = new Tally<Hold>();
  /** When each began, oldest first, until it counts as stalled. */
  private readonly since = new Map<Hold, number>();

  constructor(private readonly stallMs: number) {}

  set(hold: Hold, bytes: number): void {
    const before = this.all.get(hold);
    if (bytes === before) return;
    if (before === 0) this.since.set(hold, performance.now());
    if (bytes === 0) this.since.delete(hold);
    if (this.stalled.get(hold) > 0) this.stalled.set(hold, bytes);
    this.all.set(hold, bytes);
  }

  stalledByNow(): Tally<Hold> {
    const latest = performance.now() - this.stallMs;
    for (const [hold, since] of this.since) {
      if (since > latest) break;
      this.since.delete(hold);
      this.stalled.set(hold, this.all.get(hold));
    }
    return this.stalled;
  }
}
