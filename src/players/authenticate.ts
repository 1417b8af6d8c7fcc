// These types are public. They import nothing, so that a user's compiler needs no other package's types for them.

/** Someone who has signed in to the app that embeds the server. */
export interface AppUser {
  /** The app's own id for them, of up to 500 characters. It must never pass to someone else. */
  id: string | number;
  /** It becomes `Player.name`. Without one, the player keeps the name that they have. */
  name?: string | null;
}

type Answer = AppUser | null | undefined;

/** Takes a token without "Bearer", and gives its user, or null for a token that the app does not know. */
export type Authenticate = (token: string) => Answer | Promise<Answer>;
