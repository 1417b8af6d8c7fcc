// One attempt at an operation as the browser's identity, and what its reply shows about that identity.
// Every `signal` here ends with the identity that began the request, and `fetch` sends nothing once it has.
import { DEADLINE_MS, untilAnswered } from "./connection";
import { Failure, hasCode } from "./failure";
import { graphql } from "./graphql";
import { holdKey, identity, learnPlayer, syncKey, withIdentity } from "./identity";
import { type Call, callOf, post, type Reply } from "./post";
import { claimToken, type Player, readKey, unclaimedToken } from "./stored-key";

const Viewer = graphql(`
  query Viewer {
    viewer {
      id
      name
    }
  }
`);

/** A cookie can change unseen, so a browser with no key asks who it is before each mutation, and after a refusal. */
export async function attempt<Data>(call: Call<Data>, signal: AbortSignal): Promise<Reply<Data>> {
  syncKey();
  const { token, player } = identity.value;
  if (player === undefined || (token === null && call.query.startsWith("mutation"))) await checkIdentity(signal);
  try {
    const reply = await postWithKey(call, signal);
    if (identity.value.trouble === "refused") recheckIdentity();
    return reply;
  } catch (thrown) {
    const isRefusal = hasCode(thrown, "FORBIDDEN") || hasCode(thrown, "TOKEN_NEEDED");
    if (isRefusal && token === null && player) await checkIdentity(signal);
    throw thrown;
  }
}

/** Asks the server who the browser is. */
export async function checkIdentity(signal: AbortSignal): Promise<void> {
  const { token, player } = identity.value;
  if (token === null && player === undefined) await inheritKey(signal);
  const { data } = await postWithKey(callOf(Viewer, {}), signal);
  if (!signal.aborted && token === identity.value.token) learnPlayer(data.viewer);
}

/** Asks once, and says nothing of a failure. */
export function recheckIdentity(): void {
  syncKey();
  checkIdentity(withIdentity(AbortSignal.timeout(DEADLINE_MS.first))).catch(() => {});
}

/** Keeps `identity` up to date from now on. */
export function watchIdentity(): void {
  let asked: string | null | undefined;
  function askAboutNewToken(): void {
    if (asked === identity.value.token) return;
    asked = identity.value.token;
    untilAnswered(checkIdentity, withIdentity()).catch(() => {});
  }
  identity.listen(askAboutNewToken);
  askAboutNewToken();

  addEventListener("storage", () => {
    syncKey();
    const { token, player } = identity.value;
    if (token === null && readKey().player?.id !== player?.id) recheckIdentity();
  });
  // The user may have signed in to the site, or out of it, in another tab.
  addEventListener("focus", () => (identity.value.token === null ? recheckIdentity() : syncKey()));
}

/** Gives undefined for a token that the server does not know. */
export async function playerOf(token: string, signal: AbortSignal): Promise<Player | undefined> {
  try {
    return (await post(callOf(Viewer, {}), token, signal)).data.viewer ?? undefined;
  } catch (thrown) {
    if (!hasCode(thrown, "UNAUTHENTICATED")) throw thrown;
  }
}

async function postWithKey<Data>(call: Call<Data>, signal: AbortSignal): Promise<Reply<Data>> {
  const { token } = identity.value;
  try {
    return await post(call, token, signal).finally(syncKey);
  } catch (thrown) {
    if (!hasCode(thrown, "UNAUTHENTICATED")) throw thrown;
    await restoreReplacedKey(signal);
    if (token !== identity.value.token) return postWithKey(call, signal);
    if (token !== null && !identity.value.trouble) identity.update({ trouble: "refused" });
    throw new Failure("TOKEN_NEEDED");
  }
}

/** A `replaceToken` that was held up on its way cancels a later one, and the old key is then the one that works. */
async function restoreReplacedKey(signal: AbortSignal): Promise<void> {
  const { token, replaces } = readKey();
  const player = replaces && (await playerOf(replaces, signal));
  if (player && readKey().token === token) holdKey({ token: replaces, player });
}

async function inheritKey(signal: AbortSignal): Promise<void> {
  const token = unclaimedToken();
  const player = token && (await playerOf(token, signal));
  if (player && readKey().token === null) claimToken(token, player);
  syncKey();
}
