import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import type { DocumentNode, FormattedExecutionResult } from "graphql";
import type { Context } from "../../api/context";
import type { Endpoint } from "../graphql/endpoint";
import { formatError } from "../graphql/format-errors";

export interface HttpContext extends Context {
  /** The gate has parsed and validated it. */
  readonly document: DocumentNode;
  /** It is given the result last of all, and may change it. */
  readonly finish: (result: FormattedExecutionResult) => void;
}

const listener = {
  willSendResponse({ contextValue, response: { body } }) {
    if (body.kind === "single") contextValue.finish(body.singleResult);
    return Promise.resolve();
  },
} satisfies Awaited<ReturnType<Required<ApolloServerPlugin<HttpContext>>["requestDidStart"]>>;

const runAdmitted: ApolloServerPlugin<HttpContext> = {
  requestDidStart(request) {
    // Apollo parses and validates only a request that has no document yet.
    Object.assign(request, { document: request.contextValue.document });
    return Promise.resolve(listener);
  },
};

/** Nothing here depends on NODE_ENV or APOLLO_KEY, and nothing is fetched from or sent to Apollo. */
export async function startApollo({ schema, logger }: Endpoint): Promise<ApolloServer<HttpContext>> {
  const apollo = new ApolloServer<HttpContext>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    formatError: (_, error) => formatError(error, logger),
    documentStore: null,
    persistedQueries: false,
    // Its check would refuse the plain GET that urql sends. `HttpArrival` refuses what other sites can forge.
    csrfPrevention: false,
    // Its handler would kill the process before the database is closed.
    stopOnTerminationSignals: false,
    plugins: [
      runAdmitted,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
