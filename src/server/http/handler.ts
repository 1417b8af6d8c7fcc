import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import cors from "cors";
import { quote, Refusal } from "../../refusal";
import type { Api } from "../create-api";
import type { Endpoint } from "../endpoint";
import type { Execute } from "../graphql/execute";
import { checkOrigin, mayUseCookies } from "../origin-guard";
import { graphqlRoute } from "./graphql-route";
import { Pages } from "./pages";
import { GRAPHQL_PATH, isGraphqlPath, mountError, pathUnder } from "./paths";
import { Pipelining } from "./pipelining";
import { JSON_REPLY, sendError, sendJson } from "./send";

/** Any origin that gets as far as these is allowed. */
const CORS = { origin: true, methods: ["GET", "POST"], exposedHeaders: ["Retry-After"], maxAge: 600 };
const withoutCookies = cors(CORS);
const withCookies = cors({ ...CORS, credentials: true });

/** It settles whose a request is before anything else, so that one which is the app's goes on untouched. */
export function createHandler(endpoint: Endpoint, execute: Execute): Api["handle"] {
  const { admission, database, settings, logger } = endpoint;
  const graphql = graphqlRoute(endpoint, execute);
  const pages = new Pages(settings.path);
  const pipelining = new Pipelining();

  /** Gives undefined for a request that is not the API's own. */
  function routeFor({ method }: IncomingMessage, path: string | undefined): RequestListener | undefined {
    if (isGraphqlPath(path)) return graphql;
    if (path === undefined || (method !== "GET" && method !== "HEAD")) return undefined;
    if (path === "/health" || path === "/health/") return (request, response) => void health(request, response);
    return pages.has(path) ? page : undefined;
  }

  async function health(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      admission.checkOpen();
      await database.check();
      sendJson(response, 200, JSON_REPLY, '{"status":"ok"}');
    } catch (error) {
      sendError(request, response, error, logger);
    }
  }

  /** The pages also lead a browser back from an unknown address. */
  function page(request: IncomingMessage, response: ServerResponse): void {
    const path = pathUnder("", request) ?? "";
    pages.serve(request, response, (error) => {
      if (response.headersSent) return void response.destroy();
      const message = `There is nothing at ${quote(path)}. The API is at ${settings.path}${GRAPHQL_PATH}.`;
      sendError(request, response, error ?? new Refusal("NOT_FOUND", message), logger);
    });
  }

  function serve(route: RequestListener, request: IncomingMessage, response: ServerResponse): void {
    try {
      checkOrigin(settings, request);
    } catch (error) {
      return void sendError(request, response, error, logger);
    }
    const allowOrigin = settings.authenticateRequest && mayUseCookies(settings, request) ? withCookies : withoutCookies;
    allowOrigin(request, response, () => route(request, response));
  }

  return (request, response, next) => {
    const route = routeFor(request, pathUnder(settings.path, request));
    if (!route && next) return next(mountError(settings.path, request));
    pipelining.inOrder(response, () => serve(route ?? page, request, response));
  };
}
