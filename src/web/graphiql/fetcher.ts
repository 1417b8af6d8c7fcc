import { createGraphiQLFetcher, type Fetcher, type FetcherParams, type Observable } from "@graphiql/toolkit";
import { type ExecutionResult, getOperationAST, OperationTypeNode } from "graphql";
import { identity } from "../api/identity";
import { authorization, HTTP_URL } from "../api/post";
import { subscribe } from "../api/subscribe";

const RECONNECTING = "The connection was lost. The subscription goes on as soon as the server answers.";

const overHttp = createGraphiQLFetcher({ url: HTTP_URL, enableIncrementalDelivery: false });

/** Calls as the page's player, unless the header editor names another. */
export const fetcher: Fetcher = (call, { headers: typed = {}, documentAST } = {}) => {
  const lowered = Object.entries(typed).map(([name, value]) => [name.toLowerCase(), value] as const);
  const headers = { ...authorization(identity.value.token), ...Object.fromEntries(lowered) };
  const operation = documentAST && getOperationAST(documentAST, call.operationName);
  return operation?.operation === OperationTypeNode.SUBSCRIPTION
    ? overSocket(call, headers)
    : overHttp(call, { headers });
};

function overSocket({ query, variables, operationName }: FetcherParams, headers: object): Observable<ExecutionResult> {
  return {
    subscribe(observer: unknown) {
      const { next, complete } = observer as { next: (result: unknown) => void; complete: () => void };
      const unsubscribe = subscribe(
        { query, operationName, variables: variables as Record<string, unknown> },
        {
          onResult: next,
          onFailure({ temporary, message, details }) {
            next({ errors: [temporary ? { message: RECONNECTING } : { message, extensions: details }] });
            if (temporary) return;
            unsubscribe();
            complete();
          },
        },
        { ...headers },
      );
      return { unsubscribe };
    },
  };
}
