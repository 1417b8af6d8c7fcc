import { print } from "@0no-co/graphql.web";
import type { TadaDocumentNode } from "gql.tada";
import type { GraphQLFormattedError } from "graphql";
import { HTTP_URL } from "./addresses";
import { Failure } from "./failure";
import { authorization } from "./token";

const TIMEOUT_MS = 30_000;

export interface Reply<Data> {
  readonly data: Data;
  /** Of single fields, deep inside the data. */
  readonly errors: readonly GraphQLFormattedError[];
}

/** One attempt at an operation. It throws when the operation failed as a whole. */
export async function post<Data, Variables>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: Variables,
  token: string | null,
): Promise<Reply<Data>> {
  const { data, errors = [] } = await fetch(HTTP_URL, {
    method: "POST",
    headers: { "content-type": "application/json", ...authorization(token) },
    body: JSON.stringify({ query: print(operation), variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<Partial<Reply<Data>>>)
    // A body that is not JSON comes from a proxy whose server is down.
    .catch(() => Promise.reject(new Failure("OFFLINE")));

  const fatal = errors.find(({ path = [] }) => !data || path.length <= 1);
  if (fatal) throw Failure.fromReply(fatal);
  if (!data) throw new Failure("OFFLINE");
  return { data, errors };
}
