import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { DocumentNode } from "graphql";
import type { Context } from "../../api/context";
import type { Endpoint } from "../graphql/endpoint";
import { formatError } from "../graphql/format-errors";

export interface HttpContext extends Context {
  /** Parsed and validated by the gate. */
  readonly document: DocumentNode;
}

/** Apollo parses and validates only a request that has no document yet. */
const useAdmittedDocument: ApolloServerPlugin<HttpContext> = {
  requestDidStart(request) {
    Object.assign(request, { document: request.contextValue.document });
    // The query is here, so a hash of it that a client sent along is no reason to refuse.
    delete request.request.extensions;
    return Promise.resolve();
  },
};

/** Nothing here depends on NODE_ENV or APOLLO_KEY, and nothing is fetched from or sent to Apollo. */
export async function startApollo({ gate, logger }: Endpoint): Promise<ApolloServer<HttpContext>> {
  const apollo = new ApolloServer<HttpContext>({
    schema: gate.schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    formatError: (_, error) => formatError(error, logger),
    documentStore: null,
    persistedQueries: false,
    // Its handler would kill the process before the database is closed.
    stopOnTerminationSignals: false,
    plugins: [
      useAdmittedDocument,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
