// Every request belongs to the identity that began it, and fails with `ABANDONED` when that identity ends.
import type { TadaDocumentNode } from "gql.tada";
import { visit } from "../route";
import { anySignal } from "./any-signal";
import { attempt } from "./attempt";
import { DEADLINE_MS, untilAnswered } from "./connection";
import { Failure, hasCode } from "./failure";
import { withIdentity } from "./identity";
import { type Call, callOf, post, type Reply } from "./post";
import { ensurePlayer } from "./sign-in";

/** Runs a query that anyone may run, and abandons it if the user goes elsewhere first. */
export async function read<Data, Variables extends object>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  return wholeData(await readReply(callOf(operation, variables)));
}

/** The reply may hold errors of single fields. */
export function readReply<Data>(call: Call<Data>): Promise<Reply<Data>> {
  return untilAnswered((signal) => attemptAsAnyone(call, signal), withIdentity(visit.value.signal));
}

/** For a query that anyone may run, and that the next poll makes up for. */
export async function readOnce<Data>(call: Call<Data>, wanted: AbortSignal): Promise<Data> {
  return wholeData(await once((signal) => attemptAsAnyone(call, signal), wanted));
}

/** Makes a call as often as it takes. An error deeper in the reply is no failure of it. */
export async function send<Data>(call: Call<Data>, wanted: AbortSignal): Promise<Data> {
  return (await untilAnswered((signal) => attempt(call, signal), withIdentity(wanted))).data;
}

/** For a call that must not be repeated. */
export async function sendOnce<Data>(call: Call<Data>, wanted: AbortSignal): Promise<Data> {
  return (await once((signal) => attempt(call, signal), wanted)).data;
}

/** Where the server wants a player, it waits for one. A guest's call then passes to the player that they become. */
export async function sendAsPlayer<Data>(call: Call<Data>, wanted: AbortSignal): Promise<Data> {
  try {
    return await send(call, wanted);
  } catch (thrown) {
    if (!hasCode(thrown, "TOKEN_NEEDED")) throw thrown;
    await ensurePlayer(wanted);
    return send(call, wanted);
  }
}

/** A token that is refused keeps nobody from reading what is open to all. */
function attemptAsAnyone<Data>(call: Call<Data>, signal: AbortSignal): Promise<Reply<Data>> {
  return attempt(call, signal).catch((thrown) => {
    if (!hasCode(thrown, "TOKEN_NEEDED")) throw thrown;
    return post(call, null, signal);
  });
}

function once<Value>(request: (signal: AbortSignal) => Promise<Value>, wanted: AbortSignal): Promise<Value> {
  const asking = withIdentity(wanted);
  return request(anySignal([asking, AbortSignal.timeout(DEADLINE_MS.first)])).finally(() => {
    if (asking.aborted) throw new Failure("ABANDONED");
  });
}

function wholeData<Data>({ data, errors }: Reply<Data>): Data {
  if (errors.length > 0) throw Failure.from(errors[0]);
  return data;
}
