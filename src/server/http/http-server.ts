import { createServer, IncomingMessage, type Server } from "node:http";
import cors from "cors";
import express, { type ErrorRequestHandler } from "express";
import { quote, Refusal } from "../../refusal";
import { type Endpoint, GRAPHQL_PATH } from "../endpoint";
import type { Execute } from "../graphql/execute";
import { checkOrigin } from "../origin-guard";
import { graphqlRoute } from "./graphql-route";
import { pages } from "./pages";
import { sendError } from "./send";

/** Proxies keep an idle connection for up to 120 seconds, as Caddy does. None must be closed just as they reuse it. */
const KEEP_ALIVE_MS = 125_000;

/** Any origin that gets as far as this is allowed. */
const allowOrigin = cors({ origin: true, methods: ["GET", "POST"], exposedHeaders: ["Retry-After"], maxAge: 600 });

/**
 * Node.js hands every request that offers an upgrade to the WebSocket server, and Java's client offers h2c with each.
 * Its parser asks the request itself, so a request that denies other offers is served as plain HTTP/1.1.
 */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function createHttpServer(endpoint: Endpoint, execute: Execute): Server {
  const { admission, database, settings, logger } = endpoint;
  const route = graphqlRoute(endpoint, execute);
  const answerError: ErrorRequestHandler = (error, request, response, next) =>
    response.headersSent ? next(error) : void sendError(request, response, error, logger);
  const app = express()
    .disable("x-powered-by")
    .disable("etag")
    .all(GRAPHQL_PATH, route)
    .get("/health", async (_request, response) => {
      admission.checkOpen();
      await database.check();
      response.set("Cache-Control", "no-store").json({ status: "ok" });
    })
    .use(pages())
    .use(({ path }: express.Request) => {
      throw new Refusal("NOT_FOUND", `There is nothing at ${quote(path)}. The API is at ${GRAPHQL_PATH}.`);
    })
    .use(answerError);

  return createServer({ IncomingMessage: Request, keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    try {
      checkOrigin(settings, request);
    } catch (error) {
      return void sendError(request, response, error, logger);
    }
    // Express would slow every move, so a request for exactly the API's path goes past it.
    const serve = request.url === GRAPHQL_PATH ? route : app;
    allowOrigin(request, response, () => void serve(request, response));
  });
}
