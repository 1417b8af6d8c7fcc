import type { IncomingMessage, ServerResponse } from "node:http";
import { type ApolloServer, HeaderMap } from "@apollo/server";
import type { FormattedExecutionResult } from "graphql";
import type { Admitted } from "../graphql/admission";
import { type Endpoint, GRAPHQL_PATH } from "../graphql/endpoint";
import { finishResult, outcomeOf } from "../graphql/finish-result";
import { SMALL_REPLY_BYTES } from "../graphql/memory";
import { CALLER_LEFT, Operation } from "../graphql/operation";
import { RequestErrors } from "../graphql/request-errors";
import type { HttpContext } from "./apollo";
import { HttpArrival } from "./http-arrival";
import { replyTypeFor, sendError, sendJson } from "./send";

/** Serves one operation over HTTP. It does not go through Express, which would slow every move. */
export class GraphqlRoute {
  constructor(
    private readonly endpoint: Endpoint,
    private readonly apollo: ApolloServer<HttpContext>,
  ) {}

  serve(request: IncomingMessage, response: ServerResponse): void {
    const operation = new Operation(this.endpoint, "http");
    const answered = this.answer(operation, request, response).catch((error) => {
      if (operation.callerLeft) operation.summary.outcome = CALLER_LEFT;
      else operation.summary.outcome = outcomeOf(sendError(request, response, error, this.endpoint.logger));
    });
    // A connection that drops closes the response while the work, and so its memory, may go on.
    whenClosed(response, () => {
      operation.leave();
      void answered.then(() => operation.end());
    });
  }

  private async answer(operation: Operation, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { admission, memory } = this.endpoint;
    // Apollo would look at this only after a move is stored.
    const type = replyTypeFor(request);
    if (!type) throw new RequestErrors("BAD_REQUEST", "Replies are JSON. Send Accept: application/json.", 406);

    const admitted = await admission.admit(operation, new HttpArrival(request, response, operation, memory.uploads));
    checkMethod(request, admitted);
    const { status, json } = await this.execute(operation, admitted);
    // As a buffer, a large reply waits for its reader outside the heap.
    const body = json.length > SMALL_REPLY_BYTES ? Buffer.from(json) : json;
    operation.awaitReader(body.length, request.socket.destroy.bind(request.socket));
    sendJson(response, status, type, body);
  }

  private execute(operation: Operation, admitted: Admitted): Promise<{ status: number; json: string }> {
    const { request, document, caller } = admitted;
    return operation.build(admitted, caller, async (context) => {
      const finish = (result: FormattedExecutionResult): void => {
        finishResult(result, context, this.endpoint.logger);
        operation.summary.outcome = outcomeOf(result.errors);
      };
      const { status = 200, body } = await this.apollo.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method: "POST", headers: new HeaderMap(), search: "", body: request },
        context: () => Promise.resolve(Object.assign(context, { document, finish })),
      });
      // A reply comes in chunks only for `@defer`, which this schema does not have.
      return { status, json: (body as { string: string }).string };
    });
  }
}

/** A pipelined response that is still waiting behind another is not told when their connection closes. */
function whenClosed(response: ServerResponse, listener: () => void): void {
  response.once("close", listener);
  if (response.socket) return;
  const { socket } = response.req;
  socket.setMaxListeners(0).once("close", listener);
  response.once("socket", () => socket.off("close", listener));
}

function checkMethod({ method }: IncomingMessage, { type }: Admitted): void {
  if (type === "subscription") {
    const advice = `Subscriptions need a WebSocket. Connect a graphql-ws client to ${GRAPHQL_PATH}.`;
    throw new RequestErrors("BAD_REQUEST", advice);
  }
  if (type === "mutation" && method === "GET") throw new RequestErrors("BAD_REQUEST", "Send a mutation by POST.", 405);
}
