import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { Refusal } from "../../refusal";

/** graphql-js repeats a bad value in its message, however large. */
const LONGEST_MESSAGE = 1_000;

type RequestErrorCode =
  | "GRAPHQL_PARSE_FAILED"
  | "GRAPHQL_VALIDATION_FAILED"
  | "OPERATION_RESOLUTION_FAILURE"
  | "PERSISTED_QUERY_NOT_SUPPORTED"
  | "BAD_USER_INPUT"
  | "BAD_REQUEST";

/** What is wrong with a request as GraphQL, under the codes that Apollo uses. */
export class RequestErrors extends Error {
  readonly errors: readonly GraphQLError[];

  constructor(
    code: RequestErrorCode,
    found: string | readonly GraphQLError[],
    readonly httpStatus = 400,
  ) {
    super(code);
    this.errors = typeof found === "string" ? [new GraphQLError(found)] : found;
    for (const { extensions } of this.errors) extensions.code = code;
  }
}

export function unreadable(cause: string, httpStatus?: number): RequestErrors {
  return new RequestErrors("BAD_REQUEST", `The request cannot be read: ${cause}.`, httpStatus);
}

export function notARequest(): RequestErrors {
  return new RequestErrors(
    "BAD_REQUEST",
    'Send one JSON object with a "query" string, and "variables" as an object, under Content-Type: application/json. ' +
      "To try the API in a browser, open /graphiql.",
  );
}

/** Turns anything thrown into errors for the caller. What is not meant for them is logged and masked. */
export function formatErrors(thrown: unknown, logger: Logger): GraphQLFormattedError[] {
  const errors = thrown instanceof RequestErrors ? thrown.errors : [thrown];
  return errors.map((error) => formatError(error, logger));
}

export function formatError(error: unknown, logger: Logger): GraphQLFormattedError {
  const { locations, path } = error instanceof GraphQLError ? error : { locations: undefined, path: undefined };
  const { message, extensions } = explain(error, logger);
  return { message: shorten(message), locations, path, extensions };
}

export function outcomeOf(errors: readonly GraphQLFormattedError[] | undefined): string {
  return errors ? (errors[0].extensions!.code as string) : "OK";
}

function explain(error: unknown, logger: Logger): GraphQLFormattedError {
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (cause instanceof Refusal) return { message: cause.message, extensions: { code: cause.code, ...cause.details } };
  if (error instanceof GraphQLError && cause instanceof GraphQLError) {
    // With no code it is graphql-js refusing an argument, as when a variable's null reaches one that is required.
    return { message: error.message, extensions: { code: error.extensions.code ?? "BAD_USER_INPUT" } };
  }
  logger.error({ err: cause }, "Internal error");
  return { message: "Internal server error", extensions: { code: "INTERNAL_SERVER_ERROR" } };
}

/** The cause comes last in graphql-js's messages, so it is the middle that goes. */
function shorten(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}
