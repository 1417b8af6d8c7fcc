import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Coalescer } from "../concurrency/coalescer";
import { Refusal } from "../refusal";
import { Caller } from "./caller";
import type { Player, PlayerStore } from "./player-store";
import { hashOf, newToken } from "./token";

const RECHECK_MS = 1_000;
const TOKENS_PER_READ = 500;

export interface Credentials {
  readonly player: Player;
  readonly token: string;
}

/**
 * Says who a caller is. A token that was used before is answered from memory, so that a move reads nothing for it.
 * Every remembered token is checked again in the background, which is how a revocation reaches each server.
 */
export class Players {
  private readonly known = new LRUCache<string, Promise<Caller>>({ max: 10_000 });
  /** These are kept apart from the known tokens, so that a flood of wrong ones pushes none of those out. */
  private readonly lookUps = new Map<string, Promise<Caller>>();
  private readonly inDoubt = new Coalescer<string>(TOKENS_PER_READ, (hashes) => this.forgetRevoked(hashes));
  private readonly recheck = setInterval(() => this.inDoubt.add(this.known.keys()), RECHECK_MS);

  constructor(
    private readonly store: PlayerStore,
    private readonly allowed: { readonly guests: boolean; readonly signUp: boolean },
  ) {}

  async signUp(): Promise<Credentials> {
    if (!this.allowed.signUp) {
      throw new Refusal("FORBIDDEN", "Sign-up is closed on this server. Ask whoever runs it for a token.");
    }
    const { player, token } = newPlayer();
    await this.store.add(player, hashOf(token));
    return { player, token };
  }

  /** The store has the last word, so a token that was revoked a moment ago cannot be used to get a new one. */
  async replaceToken({ player, tokenHash }: Caller): Promise<Credentials> {
    if (!player || !tokenHash) {
      throw new Refusal(
        "UNAUTHENTICATED",
        'Send the token that is to be replaced, as "Authorization: Bearer <token>".',
      );
    }
    const token = newToken();
    if (await this.store.addReplacement(tokenHash, hashOf(token))) return { player, token };
    throw unknownToken();
  }

  /**
   * Takes a token, with or without "Bearer". Only a caller who sent nothing is a guest.
   * All calls for one token get the same promise, so they resume in the order in which they were made.
   */
  identify(authorization: unknown): Promise<Caller> {
    if (authorization === undefined || authorization === null || authorization === "") {
      return Promise.resolve(new Caller(null, this.allowed.guests));
    }
    if (typeof authorization !== "string") return Promise.reject(unknownToken());
    const tokenHash = hashOf(authorization.trim().replace(/^bearer\s+/i, ""));
    return this.known.get(tokenHash) ?? this.lookUps.get(tokenHash) ?? this.lookUp(tokenHash);
  }

  close(): void {
    clearInterval(this.recheck);
  }

  private lookUp(tokenHash: string): Promise<Caller> {
    const caller: Promise<Caller> = this.store
      .useToken(tokenHash)
      .then((holder) => {
        if (!holder) throw unknownToken();
        if (holder.replacedHash) this.known.delete(holder.replacedHash);
        this.known.set(tokenHash, caller);
        return new Caller(holder.player, this.allowed.guests, tokenHash);
      })
      .finally(() => this.lookUps.delete(tokenHash));
    this.lookUps.set(tokenHash, caller);
    return caller;
  }

  private async forgetRevoked(tokenHashes: readonly string[]): Promise<void> {
    // The store logs a failure, and the next round asks again.
    for (const hash of await this.store.findRevoked(tokenHashes).catch(() => [])) this.known.delete(hash);
  }
}

export function newPlayer(): Credentials {
  return { player: { id: randomUUID(), createdAt: Date.now() }, token: newToken() };
}

function unknownToken(): Refusal {
  return new Refusal(
    "UNAUTHENTICATED",
    'The token is unknown, or was replaced. Send "Bearer <token>" with a current one from this server, or send none.',
  );
}
