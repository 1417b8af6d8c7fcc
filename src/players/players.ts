import type { Logger } from "pino";
import { Refusal } from "../refusal";
import { AppLogin } from "./app-login";
import type { Authenticate } from "./authenticate";
import { Caller } from "./caller";
import { KnownPlayers } from "./known-players";
import { type Credentials, newCredentials } from "./new-player";
import type { PlayerStore } from "./player-store";
import { hashOf, newToken } from "./token";

interface PlayerSettings {
  readonly guests: boolean;
  readonly signUp: boolean;
  readonly authenticate?: Authenticate;
}

/** Hands out tokens, and says who a caller is. */
export class Players {
  private readonly known: KnownPlayers;
  private readonly app?: AppLogin;
  private readonly lookUps = new Map<string, Promise<Caller>>();

  constructor(
    private readonly store: PlayerStore,
    private readonly settings: PlayerSettings,
    logger: Logger,
  ) {
    this.known = new KnownPlayers(store);
    this.app = settings.authenticate && new AppLogin(settings.authenticate, store, this.known, logger);
  }

  async signUp(): Promise<Credentials> {
    if (!this.settings.signUp) {
      throw new Refusal("FORBIDDEN", "Sign-up is closed on this server. Ask whoever runs it for a token.");
    }
    const { player, token } = newCredentials(null);
    await this.store.add(player, hashOf(token));
    return { player, token };
  }

  /** The store has the last word, so a token that was revoked a moment ago cannot be used to get a new one. */
  async replaceToken({ player, tokenHash }: Caller): Promise<Credentials> {
    if (!player) {
      throw new Refusal(
        "UNAUTHENTICATED",
        'Send the token that is to be replaced, as "Authorization: Bearer <token>".',
      );
    }
    if (!tokenHash) throw new Refusal("FORBIDDEN", "This token comes from the app's own login. Get a new one there.");
    const token = newToken();
    if (await this.store.addReplacement(tokenHash, hashOf(token))) return { player, token };
    throw unknownToken();
  }

  /**
   * Takes a token, with or without "Bearer". Only a caller who sent nothing is a guest.
   * The calls that wait for one token share a promise, so they resume in the order in which they were made.
   */
  identify(authorization: unknown): Promise<Caller> {
    if (authorization === undefined || authorization === null || authorization === "") {
      return Promise.resolve(new Caller(null, this.settings.guests));
    }
    const token = typeof authorization === "string" && authorization.trim().replace(/^bearer(\s+|$)/i, "");
    if (!token) return Promise.reject(unknownToken());

    const tokenHash = hashOf(token);
    let caller = this.lookUps.get(tokenHash);
    if (!caller) {
      caller = this.lookUp(token, tokenHash);
      this.lookUps.set(tokenHash, caller);
      const done = (): boolean => this.lookUps.delete(tokenHash);
      caller.then(done, done);
    }
    return caller;
  }

  close(): void {
    this.known.close();
  }

  private async lookUp(token: string, tokenHash: string): Promise<Caller> {
    const { app, known, settings } = this;
    if (!app?.isForeign(token, tokenHash)) {
      const player = known.recall(tokenHash) ?? (await known.load(tokenHash));
      if (player) return new Caller(player, settings.guests, tokenHash);
    }
    const player = await app?.playerOf(token, tokenHash);
    if (player) return new Caller(player, settings.guests);
    throw unknownToken();
  }
}

function unknownToken(): Refusal {
  return new Refusal(
    "UNAUTHENTICATED",
    'The token is unknown, or no longer works. Send "Bearer <token>" with a current one, or send none.',
  );
}
