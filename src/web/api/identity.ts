// Who the browser is to the server. Only the user changes that: a token that is refused is kept, because the refusal
// may come from the wrong database or an old backup, and the token is the only way to its sessions.
import { saved, Store } from "../store";
import { untilAnswered } from "./connection";
import { Failure, found, hasCode } from "./failure";
import { graphql } from "./graphql";
import { type Call, callOf, post, type Reply } from "./post";

const kept = saved("localStorage", "token");
/** Release 1.1 kept every token that a browser had used. They stay until the user signs out, and none is added. */
const earlier = saved("localStorage", "earlier-tokens");

const Viewer = graphql(`
  query Viewer {
    viewer {
      id
      name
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

const ReplaceToken = graphql(`
  mutation ReplaceToken {
    replaceToken {
      token
    }
  }
`);

export interface Identity {
  /** Null for a guest. */
  readonly token: string | null;
  /** Missing until the server has said whose the token is. */
  readonly player?: { readonly id: string; readonly name: string | null };
  /** The server does not know the token, or there is none and the server gives none out. */
  readonly trouble?: "refused" | "needed";
}

export const identity = new Store<Identity>({ token: kept.read() });

// All tabs are one player.
addEventListener("storage", () => kept.read() === identity.value.token || become(kept.read()));

function keep(token: string | null): void {
  kept.write(token);
  become(token);
}

function become(token: string | null): void {
  identity.set({ token });
  identify();
}

/** Asks whose the token is, and so finds out whether it is refused. */
export function identify(): void {
  const { token } = identity.value;
  if (token === null) return;
  untilAnswered((signal) => postWithToken(callOf(Viewer, {}), signal)).then(
    ({ data }) => token === identity.value.token && identity.update({ player: data.viewer ?? undefined }),
    () => {},
  );
}

/** One attempt at an operation, as whoever the browser is. */
export async function postWithToken<Data>(call: Call<Data>, signal: AbortSignal): Promise<Reply<Data>> {
  const { token } = identity.value;
  try {
    const reply = await post(call, token, signal);
    if (token === identity.value.token && identity.value.trouble === "refused") become(token);
    return reply;
  } catch (thrown) {
    if (!hasCode(thrown, "UNAUTHENTICATED")) throw thrown;
    if (token !== identity.value.token) return postWithToken(call, signal);
    if (token !== null) identity.set({ token, trouble: "refused" });
    throw new Failure("TOKEN_NEEDED");
  }
}

/** Signs a guest up where the server allows it, and otherwise waits until the user has given a token that works. */
export async function obtainToken(wanted: AbortSignal): Promise<void> {
  if (identity.value.token === null) await signUp(wanted);
  while (identity.value.trouble && !wanted.aborted) await identity.next(wanted);
}

async function signUp(wanted: AbortSignal): Promise<void> {
  try {
    const { data } = await untilAnswered((signal) => post(callOf(CreatePlayer, {}), null, signal), wanted);
    // Another tab may have got there first, and its player may already own sessions.
    keep(kept.read() ?? found(data.createPlayer).token);
  } catch (thrown) {
    if (!hasCode(thrown, "FORBIDDEN")) throw thrown;
    if (identity.value.token === null) identity.update({ trouble: "needed" });
  }
}

/** Takes a token as people copy it, with spaces, quotes or "Bearer" round it, once the server has owned to it. */
export async function signIn(pasted: string): Promise<void> {
  const token = /^\W*?(?:bearer\s+)?([\w-]+(?:[.+/~]+[\w-]+)*=*)\W*$/i.exec(pasted)?.[1];
  if (!token) throw new Failure("UNAUTHENTICATED");
  await untilAnswered((signal) => post(callOf(Viewer, {}), token, signal));
  keep(token);
}

export function signOut(): void {
  earlier.write(null);
  keep(null);
}

export async function replaceToken(): Promise<void> {
  const { data } = await untilAnswered((signal) => postWithToken(callOf(ReplaceToken, {}), signal));
  const { token } = found(data.replaceToken);
  // It is kept before it is first used, because that use ends the old one.
  keep(token);
  await signIn(token);
}

export function earlierTokens(): string[] {
  return earlier.read()?.match(/\S+/g) ?? [];
}

/** The token in use takes the chosen one's place, so that neither is lost. */
export function switchToEarlier(chosen: string): void {
  earlier.write(
    earlierTokens()
      .map((token) => (token === chosen ? identity.value.token : token))
      .join(" "),
  );
  keep(chosen);
}
