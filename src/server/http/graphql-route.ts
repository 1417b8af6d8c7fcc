import type { ApolloServer } from "@apollo/server";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type Request, type RequestHandler } from "express";
import { OperationTypeNode } from "graphql";
import { z } from "zod";
import { Budget } from "../../api/cost/budget";
import { limits } from "../../limits";
import { type Endpoint, GRAPHQL_PATH } from "../graphql/endpoint";
import type { OperationRequest } from "../graphql/gate";
import { RequestErrors } from "../graphql/request-errors";
import type { HttpContext } from "./apollo";

const operationSchema = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value)).nullish(),
});

export function graphqlRoute(endpoint: Endpoint, apollo: ApolloServer<HttpContext>): RequestHandler[] {
  const { services, gate, rateLimit, traffic } = endpoint;
  // Content-Length will not do: a body may be chunked or compressed.
  const bodyBytes = new WeakMap<object, number>();

  const limitRate: RequestHandler = async (request, _response, next) => {
    await rateLimit(request);
    next();
  };

  const admit: RequestHandler = async (request, response, next) => {
    const caller = await services.players.identify(request.headers.authorization);
    // Its "close" may have come and gone while the token was looked up.
    if (response.closed) return;
    const asked = readOperation(request);
    response.once("close", traffic.reserveMemory(bodyBytes.get(request) ?? 0, asked.query));
    const { document, operation, baseCost } = gate.admit(asked);
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
      throw new RequestErrors(
        "BAD_REQUEST",
        `Subscriptions need a WebSocket. Connect a graphql-ws client to ${GRAPHQL_PATH}.`,
      );
    }
    response.once("close", traffic.accept());
    response.locals.context = { services, caller, budget: new Budget(baseCost), document } satisfies HttpContext;
    next();
  };

  return [
    limitRate,
    express.json({ limit: limits.requestBytes, verify: (request, _, body) => bodyBytes.set(request, body.length) }),
    admit,
    expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(res.locals.context as HttpContext) }),
  ];
}

function readOperation(request: Request): OperationRequest {
  // Apollo's adapter wants a body even from a GET.
  if (request.method === "GET") request.body = {};
  const parsed = operationSchema.safeParse(request.method === "GET" ? readSearch(request.query) : request.body);
  if (parsed.success) return parsed.data;
  throw new RequestErrors(
    "BAD_REQUEST",
    'Send one JSON object with a "query" string, and "variables" as an object, under Content-Type: application/json. ' +
      "To try the API in a browser, open /graphiql.",
  );
}

function readSearch({ variables, ...rest }: Request["query"]): unknown {
  try {
    return { ...rest, variables: typeof variables === "string" ? (JSON.parse(variables) as unknown) : variables };
  } catch {
    return undefined;
  }
}
