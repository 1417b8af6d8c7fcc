// These types are public. A user's compiler must need no package's types for them but those of Node.js.
/// <reference types="node" preserve="true" />
import type { IncomingMessage } from "node:http";

/** Someone who has signed in to the app that embeds the server. */
export interface AppUser {
  /** The app's own id for them, of up to 500 characters. It must never pass to someone else. */
  id: string | number;
  /** It becomes `Player.name`, cut to 200 characters. Without one, the player keeps the name that they have. */
  name?: string | null;
}

type Answer = AppUser | null | undefined;

/**
 * Takes a token without "Bearer", and gives its user, or null for a token that the app does not know.
 * If it throws or takes over 3 seconds, the call is `UNAVAILABLE`.
 */
export type Authenticate = (token: string) => Answer | Promise<Answer>;

/**
 * Takes a request or a socket's handshake that has no token, and gives its user, or null for a guest.
 * A handshake has passed through none of the app's middleware. It fails as `Authenticate` does.
 */
export type AuthenticateRequest = (request: IncomingMessage) => Answer | Promise<Answer>;
