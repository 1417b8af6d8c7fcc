import { print } from "@0no-co/graphql.web";
import type { TadaDocumentNode } from "gql.tada";
import type { GraphQLFormattedError } from "graphql";
import { Failure } from "./failure";

export const HTTP_URL = new URL("graphql", location.href).href;

const CONTENT_TOO_LARGE = 413;

/** An operation as it is sent. It is plain JSON, so that it can be kept across a reload. */
export interface Call<Data> {
  readonly query: string;
  readonly variables: Record<string, unknown>;
  /** Never set: it only carries the type of the reply. */
  readonly data?: Data;
}

export interface Reply<Data> {
  readonly data: Data;
  /** Of single fields, deep inside the data. */
  readonly errors: readonly GraphQLFormattedError[];
}

export function callOf<Data, Variables extends object>(
  operation: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Call<Data> {
  return { query: print(operation), variables: { ...(variables as object) } };
}

export function authorization(token: string | null): Record<string, string> {
  return token === null ? {} : { authorization: `Bearer ${token}` };
}

/** One attempt at an operation. It throws when the operation failed as a whole. */
export async function post<Data>(call: Call<Data>, token: string | null, signal: AbortSignal): Promise<Reply<Data>> {
  const response = await fetch(HTTP_URL, {
    method: "POST",
    headers: { "content-type": "application/json", ...authorization(token) },
    body: JSON.stringify(call),
    signal,
  }).catch(() => undefined);
  const body = (await response?.json().catch(() => undefined)) as Partial<Reply<Data>> | undefined;
  const { data, errors = [] } = body ?? {};

  const fatal = errors.find(({ path = [] }) => !data || path.length <= 1);
  if (fatal) throw Failure.from(fatal);
  // What is not GraphQL comes from a proxy: either its server is down, or it has a limit of its own.
  if (!data) throw new Failure(response?.status === CONTENT_TOO_LARGE ? "LIMIT_EXCEEDED" : "OFFLINE");
  return { data, errors };
}
