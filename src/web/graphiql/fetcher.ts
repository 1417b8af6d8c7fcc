import { createGraphiQLFetcher, type Fetcher, type FetcherParams, type Observable } from "@graphiql/toolkit";
import { type ExecutionResult, getOperationAST, OperationTypeNode } from "graphql";
import { DEADLINE_MS } from "../api/connection";
import { identity, syncKey } from "../api/identity";
import { authorization, HTTP_URL } from "../api/post";
import { signUp } from "../api/sign-in";
import { keepSubscribed, Socket } from "../api/socket";

const RECONNECTING = "The connection was lost. The subscription goes on as soon as the server answers.";

const post = createGraphiQLFetcher({ url: HTTP_URL, enableIncrementalDelivery: false });

/** Calls as the page's player, unless the header editor names another. */
export const fetcher: Fetcher = (call, { headers: typed = {}, documentAST } = {}) => {
  syncKey();
  const lowered = Object.entries(typed).map(([name, value]) => [name.toLowerCase(), value] as const);
  const headers = { ...authorization(identity.value.token), ...Object.fromEntries(lowered) };
  const operation = documentAST && getOperationAST(documentAST, call.operationName);
  return operation?.operation === OperationTypeNode.SUBSCRIPTION ? overSocket(call, headers) : overHttp(call, headers);
};

/** A guest whom the server turns away is signed up, as on the page. Where that is refused, the first reply says why. */
async function overHttp(call: FetcherParams, headers: Record<string, unknown>): Promise<ExecutionResult> {
  const result = (await post(call, { headers })) as ExecutionResult;
  const didNothing = Object.values(result.data ?? {}).every((field) => field === null);
  const needsPlayer = didNothing && result.errors?.[0].extensions?.code === "UNAUTHENTICATED";
  if (!needsPlayer || "authorization" in headers || identity.value.player) return result;
  return signUp(AbortSignal.timeout(DEADLINE_MS.first)).then(
    () => overHttp(call, { ...headers, ...authorization(identity.value.token) }),
    () => result,
  );
}

function overSocket({ query, variables, operationName }: FetcherParams, headers: object): Observable<ExecutionResult> {
  return {
    subscribe(observer: unknown) {
      const { next, complete } = observer as { next: (result: unknown) => void; complete: () => void };
      const socket = new Socket({ ...headers });
      const unsubscribe = keepSubscribed(
        () => socket,
        () => ({ query, operationName, variables: variables as Record<string, unknown> }),
        {
          onResult: next,
          onFailure({ temporary, message, details }) {
            next({ errors: [temporary ? { message: RECONNECTING } : { message, extensions: details }] });
            if (temporary) return;
            unsubscribe();
            complete();
          },
        },
      );
      return { unsubscribe };
    },
  };
}
