import type { TadaDocumentNode } from "gql.tada";
import { visit } from "../route";
import { untilAnswered } from "./connection";
import { Failure, hasCode } from "./failure";
import { obtainToken, postWithToken } from "./identity";
import { type Call, callOf, post, type Reply } from "./post";

/** Runs a query that anyone may run, and abandons it if the user goes elsewhere first. */
export async function read<Data, Variables extends object>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, errors } = await readReply(callOf(operation, variables));
  if (errors.length > 0) throw Failure.from(errors[0]);
  return data;
}

/** The reply may hold errors of single fields. A token that is refused keeps nobody from reading what is open to all. */
export function readReply<Data>(call: Call<Data>): Promise<Reply<Data>> {
  const attempt = (signal: AbortSignal): Promise<Reply<Data>> =>
    postWithToken(call, signal).catch((thrown) => {
      if (!hasCode(thrown, "TOKEN_NEEDED")) throw thrown;
      return post(call, null, signal);
    });
  return untilAnswered(attempt, visit.value.signal);
}

/** Makes a call as whoever the browser is, as often as it takes. An error deeper in the reply is no failure of it. */
export async function send<Data>(call: Call<Data>, wanted?: AbortSignal): Promise<Data> {
  return (await untilAnswered((signal) => postWithToken(call, signal), wanted)).data;
}

/** Where the call needs a token that the browser lacks, it waits for one. */
export async function sendAsPlayer<Data>(call: Call<Data>, wanted: AbortSignal): Promise<Data> {
  for (;;) {
    try {
      return await send(call, wanted);
    } catch (thrown) {
      if (!hasCode(thrown, "TOKEN_NEEDED")) throw thrown;
      await obtainToken(wanted);
    }
  }
}
