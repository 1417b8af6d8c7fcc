import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";

/** Longer than proxies keep an idle connection, so that none is closed just as they reuse it. */
const KEEP_ALIVE_MS = 65_000;

/**
 * Express swaps the prototype of every request and response, which makes V8 slow at all that touches them.
 * Here they are born with the prototypes that it wants, so the swap changes nothing.
 */
export function serverFor(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Express["request"];
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Express["response"];
  return createServer(
    { IncomingMessage: AppRequest, ServerResponse: AppResponse, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  );
}
