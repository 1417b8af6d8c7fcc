import type { IncomingMessage } from "node:http";
import type { Logger } from "pino";
import { Refusal } from "../refusal";
import { AppLogin, type AppLoginSettings } from "./app-login";
import { type AccessSettings, Caller } from "./caller";
import { KnownPlayers } from "./known-players";
import { type Credentials, newCredentials } from "./new-player";
import type { PlayerStore } from "./player-store";
import { hashOf, newToken } from "./token";

/** What a caller came with. A guest has neither. */
export interface Login {
  /** A token, with or without "Bearer". */
  readonly authorization?: unknown;
  /** A request that `authenticateRequest` may be asked about. */
  readonly request?: IncomingMessage;
}

/** Hands out tokens, and says who a caller is. */
export class Players {
  private readonly known: KnownPlayers;
  private readonly app: AppLogin;
  private readonly lookUps = new Map<string | IncomingMessage, Promise<Caller>>();

  constructor(
    private readonly store: PlayerStore,
    private readonly settings: AccessSettings & AppLoginSettings,
    logger: Logger,
  ) {
    this.known = new KnownPlayers(store);
    this.app = new AppLogin(settings, store, this.known, logger);
  }

  async signUp(): Promise<Credentials> {
    if (!this.settings.signUp) {
      throw new Refusal("FORBIDDEN", "Sign-up is closed on this server. Sign in, or ask whoever runs it for a token.");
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
    if (!tokenHash)
      throw new Refusal("FORBIDDEN", "This player signs in through the app's own login. Get a new token there.");
    const token = newToken();
    if (await this.store.addReplacement(tokenHash, hashOf(token))) return { player, token };
    throw unknownToken();
  }

  /** Only a caller who sent no token can be a guest. */
  identify({ authorization, request }: Login): Promise<Caller> {
    if (request) return this.shareLookUp(request, () => this.lookUpRequest(request));
    if (authorization === undefined) return Promise.resolve(new Caller(this.settings));
    const token = typeof authorization === "string" && authorization.trim().replace(/^bearer(\s+|$)/i, "");
    if (!token) return Promise.reject(unknownToken());
    const tokenHash = hashOf(token);
    return this.shareLookUp(tokenHash, () => this.lookUpToken(token, tokenHash));
  }

  removeUser(id: string | number): Promise<boolean> {
    return this.app.remove(id);
  }

  close(): void {
    this.known.close();
  }

  /** The calls that wait for one login share a promise, so they resume in the order in which they were made. */
  private shareLookUp(key: string | IncomingMessage, lookUp: () => Promise<Caller>): Promise<Caller> {
    let caller = this.lookUps.get(key);
    if (!caller) {
      caller = lookUp();
      this.lookUps.set(key, caller);
      const done = (): boolean => this.lookUps.delete(key);
      caller.then(done, done);
    }
    return caller;
  }

  private async lookUpRequest(request: IncomingMessage): Promise<Caller> {
    return new Caller(this.settings, await this.app.userOfRequest(request));
  }

  private async lookUpToken(token: string, tokenHash: string): Promise<Caller> {
    const { app, known, settings } = this;
    if (!app.isForeign(token, tokenHash)) {
      const player = known.recall(tokenHash) ?? (await known.load(tokenHash));
      if (player) return new Caller(settings, { player, tokenHash });
    }
    const user = await app.userWithToken(token, tokenHash);
    if (user) return new Caller(settings, user);
    throw unknownToken();
  }
}

function unknownToken(): Refusal {
  return new Refusal(
    "UNAUTHENTICATED",
    'The token is unknown, or no longer works. Send "Bearer <token>" with a current one, or send none.',
  );
}
