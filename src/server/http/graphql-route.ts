import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { CheckedRequest } from "../graphql/check-request";
import type { Endpoint } from "../endpoint";
import { outcomeOf, RequestErrors } from "../graphql/errors";
import type { Execute } from "../graphql/execute";
import { CALLER_LEFT, Operation } from "../graphql/operation";
import { SMALL_REPLY_BYTES } from "../graphql/reservation";
import { loginOf } from "../login";
import { readRequest } from "./read-request";
import { replyTypeFor, sendError, sendJson } from "./send";

const NOT_UPGRADED =
  "A WebSocket's handshake came as a plain request. A proxy must pass on its Upgrade and Connection headers, " +
  'and an app that uses createApi must call upgrade() from its server\'s "upgrade" event.';

/** Serves operations over HTTP, one to a request. */
export function graphqlRoute(endpoint: Endpoint, execute: Execute): RequestListener {
  const { admission, settings, logger } = endpoint;
  let hasWarned = false;

  function serve(request: IncomingMessage, response: ServerResponse): void {
    const operation = new Operation(endpoint, "http", endpoint.addressOf(request));
    const answered = answer(operation, request, response).catch((error) => {
      if (operation.callerLeft) operation.summary.outcome = CALLER_LEFT;
      else operation.summary.outcome = outcomeOf(sendError(request, response, error, logger));
    });
    // A connection that drops closes the response while the work, and so its memory, may go on.
    response.once("close", () => {
      // A request that was never read to its end can store nothing, and its reading would never end by itself.
      if (!request.readableEnded) operation.onlyReads();
      operation.leave();
      void answered.then(() => operation.end());
    });
  }

  async function answer(operation: Operation, request: IncomingMessage, response: ServerResponse): Promise<void> {
    admission.checkOpen();
    const caller = await admission.identify(operation, loginOf(request, settings));
    if (request.headers["sec-websocket-key"]) refuseHandshake();
    const checked = await admit(operation, request, response);
    checkMethod(request, checked);
    // This comes second, because a subscription over HTTP asks for a stream, and JSON would not help it.
    const type = replyTypeFor(request);
    if (!type) throw new RequestErrors("BAD_REQUEST", "Replies are JSON. Send Accept: application/json.", 406);

    const { json, outcome } = await operation.reply(execute, checked, caller);
    operation.summary.outcome = outcome;

    // As a buffer, a large reply waits for its reader outside the heap.
    const line = `${json}\n`;
    const body = line.length > SMALL_REPLY_BYTES ? Buffer.from(line) : line;
    sendJson(response, 200, type, body);
    // A reply that has been begun can be evicted only by closing its connection.
    operation.requester.onStop(() => response.writableFinished || response.destroy());
    operation.reservation.sending(body.length);
  }

  /** Browsers do not show why a handshake failed, so the first is logged too. */
  function refuseHandshake(): never {
    if (!hasWarned) logger.warn(NOT_UPGRADED);
    hasWarned = true;
    throw new RequestErrors("BAD_REQUEST", NOT_UPGRADED);
  }

  /** The body is let go when this returns. */
  async function admit(
    operation: Operation,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<CheckedRequest> {
    return admission.admit(operation, await readRequest(operation, request, response));
  }

  return serve;
}

function checkMethod({ method }: IncomingMessage, { type }: CheckedRequest): void {
  if (type === "subscription") {
    const advice = "Subscriptions need a WebSocket. Connect a graphql-ws client to this same address.";
    throw new RequestErrors("BAD_REQUEST", advice);
  }
  if (type === "mutation" && method === "GET") throw new RequestErrors("BAD_REQUEST", "Send a mutation by POST.", 405);
}
