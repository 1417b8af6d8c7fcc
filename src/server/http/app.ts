import type { ApolloServer } from "@apollo/server";
import cors from "cors";
import express, { type Express } from "express";
import { quote, Refusal } from "../../refusal";
import { type Endpoint, GRAPHQL_PATH } from "../graphql/endpoint";
import { checkOrigin } from "../origin-guard";
import type { HttpContext } from "./apollo";
import { graphqlRoute } from "./graphql-route";
import { pages } from "./pages";
import { sendError } from "./send-error";

export function createApp(
  endpoint: Endpoint,
  apollo: ApolloServer<HttpContext>,
  checkDatabase: () => Promise<void>,
): Express {
  const app = express();
  app.disable("x-powered-by").disable("etag");

  app.use((request, _response, next) => {
    checkOrigin(endpoint.settings, request);
    next();
  });
  // Any origin that got this far is allowed.
  app.use(cors({ origin: true, methods: ["GET", "POST"], exposedHeaders: ["Retry-After"], maxAge: 600 }));

  app.all(GRAPHQL_PATH, graphqlRoute(endpoint, apollo));
  app.get("/health", async (_request, response) => {
    endpoint.traffic.checkOpen();
    await checkDatabase();
    response.set("Cache-Control", "no-store").json({ status: "ok" });
  });
  app.use(pages());
  app.use(({ path }) => {
    throw new Refusal("NOT_FOUND", `There is nothing at ${quote(path)}. The API is at ${GRAPHQL_PATH}.`);
  });
  app.use(sendError(endpoint.logger));
  return app;
}
