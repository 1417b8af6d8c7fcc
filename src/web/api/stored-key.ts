// The key that the browser holds, which all tabs share. The token is an item of its own, as in every release, and
// the notes about it count only while they name that token.
import { browserStorage, Namespace } from "../storage";
import { Store } from "../store";

export interface Player {
  readonly id: string;
  readonly name: string | null;
}

export interface Key {
  /** Null when the browser holds none. */
  readonly token: string | null;
  /** Who the server last said that this is. Null is a guest. */
  readonly player?: Player | null;
  /** The user has pasted or copied it, so that forgetting it loses nothing. */
  readonly hasCopy?: boolean;
  /** The page is asking the user to keep a copy. */
  readonly isOffered?: boolean;
  /** The token that this one replaces, until the server has accepted this one. */
  readonly replaces?: string | null;
}

/** For drawing. What decides anything calls `readKey`, since another tab's change is announced late. */
export const storedKey = new Store(readKey());

addEventListener("storage", () => storedKey.set(readKey()));
addEventListener("beforeunload", (event) => {
  if (isKeyVolatile() && !readKey().hasCopy) event.preventDefault();
});

export function readKey(storage = browserStorage): Key {
  const token = storage.read("token");
  const notes = storage.readJson<Key>("token-notes");
  return notes?.token === token ? notes : { token };
}

/** The notes go first, so that another tab finds them when it sees the token change. */
export function writeKey(key: Key): void {
  browserStorage.writeJson("token-notes", key);
  browserStorage.write("token", key.token);
  // A key that the browser cannot store needs a copy, wherever it came from.
  if (isKeyVolatile()) addNotes(key.token, { isOffered: true });
  storedKey.set(readKey());
}

/** Does nothing if the browser has moved on to another token. */
export function addNotes(token: string | null, notes: Omit<Key, "token">): void {
  const key = readKey();
  if (key.token === token) browserStorage.writeJson("token-notes", { ...key, ...notes });
  storedKey.set(readKey());
}

/** Whether a reload would lose the key. */
export function isKeyVolatile(): boolean {
  return browserStorage.isVolatile("token");
}

/** Release 1.1 kept every token that a browser had used. They stay until the user signs out, and none is added. */
export function earlierTokens(storage = browserStorage): string[] {
  return storage.read("earlier-tokens")?.match(/\S+/g) ?? [];
}

export function writeEarlierTokens(tokens: readonly string[], storage = browserStorage): void {
  storage.write("earlier-tokens", tokens.join(" ") || null);
}

/** Up to release 1.2, a page under any path kept its key where the page at `/` does. */
const rootStorage = new Namespace("localStorage", "puzzle-sessions.", "");

/** A token that such a page may have left, which the page at `/` has not found to be its own. */
export function unclaimedToken(): string | null {
  const { token, player } = readKey(rootStorage);
  return player ? null : token;
}

export function claimToken(token: string, player: Player | null): void {
  writeKey({ token, player });
  writeEarlierTokens(earlierTokens(rootStorage));
  rootStorage.write("token", null);
  rootStorage.write("token-notes", null);
  writeEarlierTokens([], rootStorage);
}
