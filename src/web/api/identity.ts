// Who the browser is to the server: a guest, the player of the key that it holds, or a user whom the site has signed in
// by a cookie or a proxy's header. A key that is refused is kept, because the refusal may come from the wrong database
// or an old backup, and the key is the only way to its sessions.
import { graphiqlStorage, tabStorage } from "../storage";
import { Store } from "../store";
import { anySignal } from "./any-signal";
import { addNotes, type Key, type Player, readKey, writeKey } from "./stored-key";

export interface Identity {
  /** Null for a guest, and for a user of the site's own login. */
  readonly token: string | null;
  /** Null for a guest. It is missing until the server has said. */
  readonly player?: Player | null;
  /** The server does not know the token, or wants a player and gives no tokens out. */
  readonly trouble?: "refused" | "needed";
  /** Aborted when the browser becomes someone else, which ends every request. A player's new key does not abort it. */
  readonly signal: AbortSignal;
}

let ending = new AbortController();
const atStart = readKey();

export const identity = new Store<Identity>({
  token: atStart.token,
  // A cookie may have changed while the page was closed.
  player: atStart.token === null ? undefined : atStart.player,
  signal: ending.signal,
});

/** Counts the players who have left. A guest who becomes a player has not left. */
export const departures = new Store(0);

/** Holds what the next user of the browser must not see. */
export function personalStore<Value>(initial: Value): Store<Value> {
  const store = new Store(initial);
  departures.listen(() => store.set(initial));
  return store;
}

/** Names whose unsaved work something is. All guests are one owner, as on the server. */
export function ownerOf({ player }: Identity): string | undefined {
  return player === null ? "guest" : player?.id;
}

/** A signal that ends with the present identity, or sooner with one of `others`. */
export function withIdentity(...others: AbortSignal[]): AbortSignal {
  return anySignal([identity.value.signal, ...others]);
}

/** Makes this the key of every tab. */
export function holdKey(key: Key): void {
  writeKey(key);
  become(key);
}

/** Takes up a key that another tab has stored. The `storage` event comes late, or never to a page that was frozen. */
export function syncKey(): void {
  const key = readKey();
  if (key.token !== identity.value.token) become(key);
}

/** Records whom the server has just named for the token in use. */
export function learnPlayer(player: Player | null): void {
  const { token, player: known, trouble } = identity.value;
  const last = readKey().player;
  addNotes(token, { player, replaces: undefined });
  if (known === undefined && last && last.id !== player?.id) depart();
  if (trouble === "refused" || JSON.stringify(player) !== JSON.stringify(known)) become({ token, player });
}

function become({ token, player }: Key): void {
  const was = identity.value;
  const areBothKnown = player !== undefined && was.player !== undefined;
  if (areBothKnown ? player?.id === was.player?.id : token === was.token) {
    return identity.set({ token, player, signal: was.signal });
  }

  ending.abort();
  ending = new AbortController();
  identity.set({ token, player, signal: ending.signal });
  if (was.token !== null || was.player) depart();
}

function depart(): void {
  tabStorage.clear();
  graphiqlStorage.clear();
  departures.set(departures.value + 1);
}
