import { LRUCache } from "lru-cache";
import { Coalescer } from "../concurrency/coalescer";
import type { Player, PlayerStore } from "./player-store";

const RECHECK_MS = 1_000;
const TOKENS_PER_READ = 500;

/**
 * Remembers players by their tokens' hashes, so that a move reads nothing to learn whose it is.
 * All of them are checked again in the background, which is how a reset or a removal reaches each server.
 */
export class KnownPlayers {
  private readonly players = new LRUCache<string, Player>({ max: 10_000 });
  private readonly inDoubt = new Coalescer<string>(TOKENS_PER_READ, (hashes) => this.forgetRevoked(hashes));
  private readonly recheck = setInterval(() => this.inDoubt.add(this.players.keys()), RECHECK_MS);

  constructor(private readonly store: PlayerStore) {}

  recall(tokenHash: string): Player | undefined {
    return this.players.get(tokenHash);
  }

  /** Asks the store, and remembers whom it finds. */
  async load(tokenHash: string): Promise<Player | undefined> {
    const holder = await this.store.useToken(tokenHash);
    if (!holder) return undefined;
    if (holder.replacedHash) this.players.delete(holder.replacedHash);
    this.players.set(tokenHash, holder.player);
    return holder.player;
  }

  forget(tokenHash: string): void {
    this.players.delete(tokenHash);
  }

  close(): void {
    clearInterval(this.recheck);
  }

  private async forgetRevoked(tokenHashes: readonly string[]): Promise<void> {
    // The store logs a failure, and the next round asks again.
    for (const hash of await this.store.findRevoked(tokenHashes).catch(() => [])) this.players.delete(hash);
  }
}
