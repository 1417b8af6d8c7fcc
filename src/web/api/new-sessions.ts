// The sessions that this tab has asked for. Each keeps its idempotency key until the server answers, across a reload too.
import { v4 as uuid } from "uuid";
import { tabStorage } from "../storage";
import { identity, ownerOf, withIdentity } from "./identity";
import { untilStored } from "./outbox";
import type { Call } from "./post";
import { sendAsPlayer } from "./send";

export interface Made {
  readonly id: string;
}

interface Order {
  /** A mutation whose field is named `change`. The variable `$key` is added here, for its `idempotencyKey`. */
  readonly call: Call<{ change: { session: Made } | null }>;
  /** The session that is forked, whose presses must be stored first. */
  readonly source?: string;
}

interface Pending extends Order {
  readonly key: string;
  readonly wanted: AbortController;
  readonly outcome: Promise<Made | undefined>;
}

/** By their calls, as JSON. */
const pending = new Map<string, Pending>();

/** Asking again for a session that is on its way makes no second one, and only the last of them waits for a key. */
export function makeSession(order: Order, key = uuid()): Promise<Made | undefined> {
  const name = JSON.stringify(order.call);
  const same = pending.get(name);
  if (same && !same.wanted.signal.aborted) return same.outcome;
  if (identity.value.trouble) for (const { wanted } of pending.values()) wanted.abort();

  const wanted = new AbortController();
  const outcome = deliver(order, key, wanted.signal).finally(() => {
    if (pending.get(name)?.key === key) pending.delete(name);
    storePending();
  });
  pending.set(name, { ...order, key, wanted, outcome });
  storePending();
  return outcome;
}

/** Takes up the sessions that were being made when the page was last unloaded, if it is still the same player's. */
export async function resumeSessions(onResumed: (making: Promise<Made | undefined>) => void): Promise<void> {
  const left = tabStorage.readJson<{ owner?: string; orders: (Order & { key: string })[] }>("new-sessions");
  const waiting = withIdentity();
  while (ownerOf(identity.value) === undefined && !waiting.aborted) await identity.next(waiting);
  identity.listen(storePending);
  if (waiting.aborted || !left || left.owner !== ownerOf(identity.value)) return;
  for (const order of left.orders) onResumed(makeSession(order, order.key));
}

async function deliver({ call, source }: Order, key: string, wanted: AbortSignal): Promise<Made | undefined> {
  if (source) await untilStored(source, wanted);
  return (await sendAsPlayer({ ...call, variables: { ...call.variables, key } }, wanted)).change?.session;
}

function storePending(): void {
  const orders = [...pending.values()].map(({ call, source, key }) => ({ call, source, key }));
  if (orders.length === 0) tabStorage.write("new-sessions", null);
  else tabStorage.writeJson("new-sessions", { owner: ownerOf(identity.value), orders });
}
