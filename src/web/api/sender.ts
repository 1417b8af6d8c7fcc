// Sends the outbox from one tab, one press at a time, since requests that travelled together could arrive in any order.
import type { Press } from "../session/log";
import { tabStorage } from "../storage";
import { Failure } from "./failure";
import { graphql } from "./graphql";
import { identity, ownerOf } from "./identity";
import { contendForLease, holdsLease, releaseLease } from "./lease";
import { addPress, discard, type Entry, markRefused, outbox, unsavedEntries } from "./outbox";
import { type Call, callOf } from "./post";
import { send } from "./send";

const Play = graphql(`
  mutation Play($sessionId: ID!, $version: Int!, $moves: [String!]!, $key: String) {
    play(sessionId: $sessionId, expectedVersion: $version, moves: $moves, idempotencyKey: $key) {
      __typename
    }
  }
`);

const Undo = graphql(`
  mutation Undo($sessionId: ID!, $version: Int!, $count: Int!, $key: String) {
    undo(sessionId: $sessionId, expectedVersion: $version, count: $count, idempotencyKey: $key) {
      __typename
    }
  }
`);

const Redo = graphql(`
  mutation Redo($sessionId: ID!, $version: Int!, $count: Int!, $key: String) {
    redo(sessionId: $sessionId, expectedVersion: $version, count: $count, idempotencyKey: $key) {
      __typename
    }
  }
`);

let isSending = false;
let delivery: { readonly key: string; readonly wanted: AbortController } | undefined;

export function startSending(): void {
  outbox.listen(review);
  identity.listen(review);
  addEventListener("storage", review);
  // The presses would wait for the next visit, but a private window or a borrowed computer has none.
  addEventListener("beforeunload", (event) => {
    if (nextEntry()) event.preventDefault();
  });
  review();
}

function review(): void {
  takeOverTabOutbox();
  if (delivery?.key !== nextEntry()?.key || !holdsLease()) delivery?.wanted.abort();
  if (!isSending) void sendAll();
}

function nextEntry(): Entry | undefined {
  return unsavedEntries(outbox.value).find(({ owner }) => owner === ownerOf(identity.value));
}

/** While the key is refused, the presses wait for one that works. */
async function sendAll(): Promise<void> {
  isSending = true;
  for (let entry = nextEntry(); entry && identity.value.trouble !== "refused"; entry = nextEntry()) {
    await (holdsLease() ? deliver(entry) : contendForLease());
  }
  releaseLease();
  isSending = false;
}

async function deliver(entry: Entry): Promise<void> {
  delivery = { key: entry.key, wanted: new AbortController() };
  try {
    await send(callFor(entry), delivery.wanted.signal);
    discard([entry]);
  } catch (thrown) {
    const failure = Failure.from(thrown);
    if (failure.code !== "ABANDONED" && identity.value.trouble !== "refused") markRefused(entry, failure);
  }
}

/** A press is stored only at the version that the user saw, so it never lands on a board that someone has changed. */
function callFor({ key, sessionId, press: { version, events } }: Entry): Call<unknown> {
  const [first] = events;
  if (first.type === "undone") return callOf(Undo, { sessionId, version, count: first.count, key });
  if (first.type === "redone") return callOf(Redo, { sessionId, version, count: first.count, key });
  const moves = events.flatMap((event) => ("move" in event ? event.move : []));
  return callOf(Play, { sessionId, version, moves, key });
}

/** Release 1.2 kept the outbox in the tab, and a tab may be reloaded into this release while it holds presses. */
function takeOverTabOutbox(): void {
  const left = tabStorage.readJson<{ key: string; command: { sessionId: string; press?: Press } }[]>("outbox");
  if (!left || ownerOf(identity.value) === undefined) return;
  tabStorage.write("outbox", null);
  for (const { key, command } of left) if (command.press) addPress(command.sessionId, command.press, key);
}
