import type { IncomingMessage, ServerResponse } from "node:http";
import type { CheckedRequest } from "../graphql/check-request";
import { type Endpoint, GRAPHQL_PATH } from "../graphql/endpoint";
import { outcomeOf, RequestErrors } from "../graphql/errors";
import type { Execute } from "../graphql/execute";
import { CALLER_LEFT, Operation } from "../graphql/operation";
import { SMALL_REPLY_BYTES } from "../graphql/reservation";
import { addressOf } from "../rate-limit";
import { decoderFor, readSearch, receiveBody } from "./read-request";
import { replyTypeFor, sendError, sendJson } from "./send";

/** Serves one operation over HTTP. It does not go through Express, which would slow every move. */
export class GraphqlRoute {
  constructor(
    private readonly endpoint: Endpoint,
    private readonly execute: Execute,
  ) {}

  serve(request: IncomingMessage, response: ServerResponse): void {
    const operation = new Operation(this.endpoint, "http", addressOf(request, this.endpoint.settings));
    const answered = this.answer(operation, request, response).catch((error) => {
      if (operation.callerLeft) operation.summary.outcome = CALLER_LEFT;
      else operation.summary.outcome = outcomeOf(sendError(request, response, error, this.endpoint.logger));
    });
    // A connection that drops closes the response while the work, and so its memory, may go on.
    whenClosed(response, () => {
      // A request that was never read to its end can store nothing, and its reading would never end by itself.
      if (!request.readableEnded) operation.onlyReads();
      operation.leave();
      void answered.then(() => operation.end());
    });
  }

  private async answer(operation: Operation, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const type = replyTypeFor(request);
    if (!type) throw new RequestErrors("BAD_REQUEST", "Replies are JSON. Send Accept: application/json.", 406);

    const caller = await this.endpoint.admission.identify(operation, request.headers.authorization);
    const checked = await this.admit(operation, request, response);
    checkMethod(request, checked);
    const { json, outcome } = await operation.reply(this.execute, checked, caller);
    operation.summary.outcome = outcome;

    // As a buffer, a large reply waits for its reader outside the heap.
    const line = `${json}\n`;
    const body = line.length > SMALL_REPLY_BYTES ? Buffer.from(line) : line;
    sendJson(response, 200, type, body);
    // A reply that has been begun can give way only by closing its connection.
    operation.asker.onStop(() => response.writableFinished || request.socket.destroy());
    operation.reservation.sending(body.length);
  }

  /** The body is let go when this returns. */
  private async admit(
    operation: Operation,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<CheckedRequest> {
    const decoder = decoderFor(request);
    const data = request.method === "GET" ? readSearch(request) : await receiveBody(operation, request, response);
    return this.endpoint.admission.admit(operation, { data, decoder });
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

function checkMethod({ method }: IncomingMessage, { type }: CheckedRequest): void {
  if (type === "subscription") {
    const advice = `Subscriptions need a WebSocket. Connect a graphql-ws client to ${GRAPHQL_PATH}.`;
    throw new RequestErrors("BAD_REQUEST", advice);
  }
  if (type === "mutation" && method === "GET") throw new RequestErrors("BAD_REQUEST", "Send a mutation by POST.", 405);
}
