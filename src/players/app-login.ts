import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { askApp } from "./ask-app";
import type { Authenticate } from "./authenticate";
import type { KnownPlayers } from "./known-players";
import { newPlayer } from "./new-player";
import type { Player, PlayerStore } from "./player-store";
import { hasOurForm, standInFor } from "./token";

/** With the three seconds that the app may take, no answer is used more than five seconds after it was asked for. */
const REMEMBER_MS = 2_000;

/** Turns the tokens of the app that embeds the server into players. */
export class AppLogin {
  /** By the tokens' hashes. One that has run out stays, since it still shows that the token is the app's. */
  private readonly answers = new LRUCache<string, { player: Player; until: number }>({ max: 10_000 });

  constructor(
    private readonly authenticate: Authenticate,
    private readonly store: PlayerStore,
    private readonly known: KnownPlayers,
    private readonly logger: Logger,
  ) {}

  /** Whether it is certain, without reading the store, that this server did not issue the token. */
  isForeign(token: string, tokenHash: string): boolean {
    return !hasOurForm(token) || this.answers.has(tokenHash);
  }

  async playerOf(token: string, tokenHash: string): Promise<Player | undefined> {
    const answer = this.answers.get(tokenHash);
    if (answer && performance.now() < answer.until) return answer.player;

    const user = await askApp(this.authenticate, token, this.logger);
    if (!user) return undefined;
    const until = performance.now() + REMEMBER_MS;
    const player = await this.playerWith(standInFor(user.id), user.name);
    if (player) this.answers.set(tokenHash, { player, until });
    return player;
  }

  /** It is read back after a write, because when two first uses of an id come at once, only one adds its player. */
  private async playerWith(standIn: string, name: string | null): Promise<Player | undefined> {
    const player = this.known.recall(standIn) ?? (await this.known.load(standIn));
    if (!player) await this.store.add(newPlayer(name), standIn);
    else if (name === null || name === player.name) return player;
    // A new name must not lock anyone out of a full disk. The store logs a failure, and the next answer tries again.
    else await this.store.rename(player.id, name).catch(() => {});
    return this.known.load(standIn);
  }
}
