import { GraphQLError } from "graphql";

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
