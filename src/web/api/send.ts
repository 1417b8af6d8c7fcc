import type { TadaDocumentNode } from "gql.tada";
import { visit } from "../route";
import { untilAnswered } from "./connection";
import { Failure } from "./failure";
import { withKey } from "./keys";
import { type Call, callOf, post, type Reply } from "./post";

/** Runs a query, and abandons it if the user goes elsewhere first. What changes a session goes through the outbox. */
export async function send<Data, Variables extends object>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, errors } = await sendForReply(callOf(operation, variables));
  if (errors.length > 0) throw Failure.fromReply(errors[0]);
  return data;
}

/** Makes a call as this browser's player, as often as it takes. The reply may hold errors of single fields. */
export function sendForReply<Data>(call: Call<Data>, wanted = visit.value.signal): Promise<Reply<Data>> {
  return untilAnswered((signal) => withKey((key) => post(call, key, signal), signal), wanted);
}
