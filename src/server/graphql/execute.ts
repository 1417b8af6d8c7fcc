import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { execute, type FormattedExecutionResult } from "graphql";
import type { Logger } from "pino";
import type { Context } from "../../api/context";
import { insertPlainLists } from "../../api/plain-lists";
import type { CheckedRequest } from "./check-request";
import type { Endpoint } from "../endpoint";
import { RunningDocuments } from "./running-documents";
import { formatError, outcomeOf } from "./errors";

export interface Executable extends Pick<
  CheckedRequest,
  "query" | "parsed" | "operationName" | "variables" | "baseCost"
> {
  /** For a subscription's message, this is what its source gave. */
  readonly rootValue?: unknown;
}

export interface Reply {
  readonly json: string;
  readonly outcome: string;
}

export type Execute = (request: Executable, context: Context) => Promise<Reply>;

const LONG_REPLY = 100_000;

/** Apollo Server runs what comes over HTTP. Nothing depends on NODE_ENV or APOLLO_KEY, and nothing is sent to Apollo. */
export async function startApollo({ schema, logger }: Endpoint): Promise<{ execute: Execute; stop(): Promise<void> }> {
  const documentStore = new RunningDocuments();
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    formatError: (_, error) => formatError(error, logger),
    documentStore,
    persistedQueries: false,
    // Its handler would kill the process before the database is closed.
    stopOnTerminationSignals: false,
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();

  return {
    async execute({ query, parsed, operationName, variables }, context) {
      const { body } = await documentStore.offer(parsed, () =>
        apollo.executeOperation({ query, operationName, variables }, { contextValue: context }),
      );
      // A reply comes in parts only for `@defer`, which this schema does not have.
      return toReply((body as { singleResult: FormattedExecutionResult }).singleResult, context, logger);
    },
    stop: () => apollo.stop(),
  };
}

/** graphql-js runs what comes over a socket, where Apollo has no part. */
export function plainExecutor({ schema, logger }: Endpoint): Execute {
  return async ({ parsed: { document }, operationName, variables: variableValues, rootValue }, contextValue) => {
    const { data, errors } = await execute({
      schema,
      document,
      operationName,
      variableValues,
      contextValue,
      rootValue,
    });
    return toReply({ data, errors: errors?.map((error) => formatError(error, logger)) }, contextValue, logger);
  };
}

/** Adds to a result what its resolvers could not put there themselves. A long one is written in a turn of its own. */
async function toReply({ data, errors }: FormattedExecutionResult, context: Context, logger: Logger): Promise<Reply> {
  const { omitted, plainLists, budget, services, requester } = context;
  if (budget.spent > LONG_REPLY) await services.scheduler.yieldIfDue(requester)?.catch(() => {});
  insertPlainLists(data, plainLists);
  if (omitted.length > 0) errors = [...(errors ?? []), ...omitted.map((error) => formatError(error, logger))];
  return { json: JSON.stringify({ errors, data }), outcome: outcomeOf(errors) };
}
