import { createHash, randomBytes, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Refusal } from "../refusal";
import { Caller } from "./caller";
import type { Player, PlayerStore } from "./player-store";

export class Players {
  /** A player never changes and is never removed, so a remembered one cannot be out of date. */
  private readonly byTokenHash = new LRUCache<string, Player>({ max: 10_000 });

  constructor(
    private readonly store: PlayerStore,
    private readonly guestsMayPlay: boolean,
  ) {}

  async create(): Promise<{ player: Player; token: string }> {
    const player = { id: randomUUID(), createdAt: Date.now() };
    const token = randomBytes(32).toString("base64url");
    await this.store.add(player, hashOf(token));
    return { player, token };
  }

  /** Takes a token, with or without "Bearer". Only a caller who sent nothing is a guest. */
  async identify(authorization: unknown): Promise<Caller> {
    if (authorization === undefined || authorization === null || authorization === "") {
      return new Caller(null, this.guestsMayPlay);
    }
    const player = typeof authorization === "string" && (await this.find(authorization));
    if (player) return new Caller(player, this.guestsMayPlay);
    throw new Refusal(
      "UNAUTHENTICATED",
      'The token is unknown. Send "Bearer <token>" with one from createPlayer on this server, or send none.',
    );
  }

  private async find(authorization: string): Promise<Player | undefined> {
    const tokenHash = hashOf(authorization.trim().replace(/^bearer\s+/i, ""));
    const player = this.byTokenHash.get(tokenHash) ?? (await this.store.findByTokenHash(tokenHash));
    if (player) this.byTokenHash.set(tokenHash, player);
    return player;
  }
}

/** A token is 256 random bits, so a slow, salted hash would add nothing. */
function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
