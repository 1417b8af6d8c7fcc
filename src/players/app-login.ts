import type { IncomingMessage } from "node:http";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { Refusal } from "../refusal";
import { askApp, USER_ID_RULE, userIdSchema } from "./ask-app";
import type { Authenticate, AuthenticateRequest } from "./authenticate";
import type { KnownPlayers } from "./known-players";
import { newPlayer } from "./new-player";
import type { Player, PlayerStore } from "./player-store";
import { hasOurForm, standInFor } from "./token";

/** With the three seconds that the app may take, no answer is used more than five seconds after it was asked for. */
const REMEMBER_MS = 2_000;

export interface AppLoginSettings {
  readonly authenticate?: Authenticate;
  readonly authenticateRequest?: AuthenticateRequest;
}

export interface SignedIn {
  readonly player: Player;
  readonly userId: string | number;
}

interface Answer {
  readonly user?: SignedIn;
  readonly until: number;
}

/** Turns the tokens and cookies of the app that embeds the server into players. */
export class AppLogin {
  /** By the tokens' hashes. One that has run out stays, since it still shows that the token is the app's. */
  private readonly tokens = new LRUCache<string, Answer>({ max: 10_000 });
  /** A socket's handshake is asked about for as long as the socket is open. */
  private readonly requests = new WeakMap<IncomingMessage, Answer>();

  constructor(
    private readonly settings: AppLoginSettings,
    private readonly store: PlayerStore,
    private readonly known: KnownPlayers,
    private readonly logger: Logger,
  ) {}

  /** Whether it is certain, without reading the store, that only the app can know the token. */
  isForeign(token: string, tokenHash: string): boolean {
    return this.settings.authenticate !== undefined && (!hasOurForm(token) || this.tokens.has(tokenHash));
  }

  async userWithToken(token: string, tokenHash: string): Promise<SignedIn | undefined> {
    const last = this.tokens.get(tokenHash);
    if (last && this.isFresh(last)) return last.user;

    const answer = await this.ask("authenticate", () => this.settings.authenticate?.(token));
    if (answer.user) this.tokens.set(tokenHash, answer);
    return answer.user;
  }

  /** A socket that was signed in is refused once its login ends, and never goes on as a guest or as someone else. */
  async userOfRequest(request: IncomingMessage): Promise<SignedIn | undefined> {
    const last = this.requests.get(request);
    if (last && this.isFresh(last)) return last.user;

    const answer = await this.ask("authenticateRequest", () => this.settings.authenticateRequest?.(request));
    if (last?.user && String(last.user.userId) !== String(answer.user?.userId)) {
      throw new Refusal("UNAUTHENTICATED", "The login that opened this socket has ended. Sign in, and connect again.");
    }
    this.requests.set(request, answer);
    return answer.user;
  }

  async remove(userId: string | number): Promise<boolean> {
    if (!userIdSchema.safeParse(userId).success) throw new TypeError(`removeUser takes ${USER_ID_RULE}.`);
    const standIn = standInFor(userId);
    return this.store.remove(standIn).finally(() => this.known.forget(standIn));
  }

  /** An answer does not outlive its player. */
  private isFresh({ user, until }: Answer): boolean {
    return performance.now() < until && (!user || this.known.recall(standInFor(user.userId))?.id === user.player.id);
  }

  private async ask(option: keyof AppLoginSettings, call: () => unknown): Promise<Answer> {
    const user = await askApp(option, call, this.logger);
    const until = performance.now() + REMEMBER_MS;
    const player = user && (await this.playerWith(standInFor(user.id), user.name));
    return { user: player && { player, userId: user.id }, until };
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
