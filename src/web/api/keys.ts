import { saved, Store } from "../store";
import { retries } from "./connection";
import { Failure, found } from "./failure";
import { graphql } from "./graphql";
import { callOf, post } from "./post";

// The page calls a token a key. One that a server refuses is never discarded, because the refusal may come
// from the wrong database or an old backup, and the key is the only way to its sessions.
// Both are read afresh each time, so that all tabs are one player.
const preferred = saved("localStorage", "token");
const earlier = saved("localStorage", "earlier-tokens");

/** Enough to go from a refused key to a guest, and from a refused guest to a new player. */
const MOST_CHANGES_OF_KEY = 2;

const Viewer = graphql(`
  query Viewer {
    viewer {
      id
    }
  }
`);

const CreatePlayer = graphql(`
  mutation CreatePlayer {
    createPlayer {
      token
    }
  }
`);

/** The preferred key while the server does not know it. Calls are then made as a guest. */
let setAside: string | null = null;
let search: Promise<void> | undefined;

function keyInUse(): string | null {
  const key = preferred.read();
  return key === setAside ? null : key;
}

/** Null for a guest. What depends on who is asking is loaded again when it changes. */
export const currentKey = new Store(keyInUse());

/** What the user should be told: that the server knows none of their keys, or that it gives out none. */
export const keyTrouble = new Store<"unknown" | "needed" | undefined>(undefined);

addEventListener("storage", () => currentKey.set(keyInUse()));

// A server that has been away may have come back with the right database.
retries.listen(() => {
  if (setAside !== null) preferKey(setAside);
});

/** The preferred one first. */
export function keptKeys(): string[] {
  return [preferred.read(), ...(earlier.read() ?? "").split(" ")].filter((key): key is string => Boolean(key));
}

export function preferKey(key: string): void {
  const others = keptKeys().filter((other) => other !== key);
  earlier.write(others.join(" "));
  preferred.write(key);
  setAside = null;
  currentKey.set(key);
  keyTrouble.set(undefined);
}

export async function isKnown(key: string, signal: AbortSignal): Promise<boolean> {
  try {
    return (await post(callOf(Viewer, {}), key, signal)).data.viewer !== null;
  } catch (thrown) {
    if (Failure.from(thrown).code === "UNAUTHENTICATED") return false;
    throw thrown;
  }
}

/** Makes a call with the key in use and, if the server refuses that, with the best that can be had instead. */
export async function withKey<Value>(
  call: (key: string | null) => Promise<Value>,
  signal: AbortSignal,
): Promise<Value> {
  for (let changes = 0; ; changes++) {
    const key = keyInUse();
    try {
      return await call(key);
    } catch (thrown) {
      if (Failure.from(thrown).code !== "UNAUTHENTICATED" || changes === MOST_CHANGES_OF_KEY) throw thrown;
      // Requests that are refused together share one search, and so one new player.
      if (keyInUse() === key) await (search ??= findKey(key, signal).finally(() => (search = undefined)));
    }
  }
}

async function findKey(refused: string | null, signal: AbortSignal): Promise<void> {
  const kept = keptKeys();
  for (const key of kept) {
    if (key !== refused && (await isKnown(key, signal))) return preferKey(key);
  }
  if (refused === null) {
    const created = await signUp(signal);
    // Another tab may have got there first, and its player may already own sessions.
    if (keyInUse() === null) preferKey(created);
  } else {
    setAside = refused;
    currentKey.set(keyInUse());
  }
  if (kept.length > 0) keyTrouble.set("unknown");
}

async function signUp(signal: AbortSignal): Promise<string> {
  try {
    return found((await post(callOf(CreatePlayer, {}), null, signal)).data.createPlayer).token;
  } catch (thrown) {
    if (Failure.from(thrown).code !== "FORBIDDEN") throw thrown;
    keyTrouble.set("needed");
    throw new Failure("KEY_NEEDED");
  }
}
