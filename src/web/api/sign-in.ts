// The ways in which the browser gets a key and gives one up.
import { attempt, checkIdentity, playerOf } from "./attempt";
import { untilAnswered } from "./connection";
import { Failure, found, hasCode } from "./failure";
import { graphql } from "./graphql";
import { holdKey, identity, withIdentity } from "./identity";
import { callOf } from "./post";
import { earlierTokens, type Key, writeEarlierTokens } from "./stored-key";

const CreatePlayer = graphql(`
  mutation CreatePlayer {
    createPlayer {
      token
      player {
        id
        name
      }
    }
  }
`);

const ReplaceToken = graphql(`
  mutation ReplaceToken {
    replaceToken {
      token
      player {
        id
        name
      }
    }
  }
`);

/** What a message or a program puts round a token: spaces, quotes, brackets, the end of a sentence, and "Bearer". */
const BEFORE_TOKEN = /^(?:[^!-~]|["'`<([]|authorization["']?:|bearer\s)+/i;
const AFTER_TOKEN = /(?:[^!-~]|["'`>)\].,;])+$/;
const FITS_A_HEADER = /^[ -~]+$/;

/**
 * Makes sure that the browser is a player whom the server knows. It signs a guest up where the server allows that,
 * and otherwise waits for the user to enter a key. Only a guest's wait is ended by someone else's key.
 */
export async function ensurePlayer(wanted: AbortSignal): Promise<void> {
  if (identity.value.player === undefined && !identity.value.trouble) {
    await untilAnswered(checkIdentity, withIdentity(wanted));
  }
  const isGuest = identity.value.token === null && !identity.value.player;
  const waiting = isGuest ? wanted : withIdentity(wanted);
  if (isGuest) await signUp(wanted).catch(askForKey);
  while (identity.value.trouble && !waiting.aborted) await identity.next(waiting);
  if (waiting.aborted || identity.value.player === null) throw new Failure("ABANDONED");
}

/** It is abandoned if another tab gets there first, whose player may already own sessions. */
export async function signUp(wanted: AbortSignal): Promise<void> {
  const { data } = await untilAnswered((signal) => attempt(callOf(CreatePlayer, {}), signal), withIdentity(wanted));
  holdKey({ ...found(data.createPlayer), isOffered: true });
}

function askForKey(thrown: unknown): void {
  if (hasCode(thrown, "FORBIDDEN")) identity.update({ trouble: "needed" });
  else if (!hasCode(thrown, "ABANDONED")) throw thrown;
}

/** Finds whose key the text holds. An app's own token can have any form, so the text is first tried as it is. */
export async function checkKey(pasted: string, wanted: AbortSignal): Promise<Key> {
  const asking = withIdentity(wanted);
  for (const token of new Set([pasted.trim(), pasted.replace(BEFORE_TOKEN, "").replace(AFTER_TOKEN, "")])) {
    const player = FITS_A_HEADER.test(token) && (await untilAnswered((signal) => playerOf(token, signal), asking));
    if (player) return { token, player, hasCopy: true };
  }
  throw new Failure("UNAUTHENTICATED");
}

export async function replaceKey(wanted: AbortSignal): Promise<void> {
  const replacing = withIdentity(wanted);
  const { data } = await untilAnswered((signal) => attempt(callOf(ReplaceToken, {}), signal), replacing);
  const key = found(data.replaceToken);
  // It is stored before it is first used, because that use ends the old one.
  holdKey({ ...key, isOffered: true, replaces: identity.value.token });
  await untilAnswered(checkIdentity, replacing);
  if (identity.value.token !== key.token) throw new Failure("UNAVAILABLE");
}

export function forgetKeys(): void {
  writeEarlierTokens([]);
  holdKey({ token: null, player: null });
}

/** The token in use takes the chosen one's place, so that neither is lost. */
export function switchToEarlier(chosen: string): void {
  writeEarlierTokens(earlierTokens().flatMap((token) => (token === chosen ? (identity.value.token ?? []) : token)));
  holdKey({ token: chosen });
}
