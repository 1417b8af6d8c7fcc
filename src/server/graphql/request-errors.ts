import { GraphQLError } from "graphql";

type RequestErrorCode =
  | "GRAPHQL_PARSE_FAILED"
  | "GRAPHQL_VALIDATION_FAILED"
  | "OPERATION_RESOLUTION_FAILURE"
  | "BAD_USER_INPUT"
  | "BAD_REQUEST";

/** What GraphQL itself found wrong with a request, under the codes that Apollo uses. */
export class RequestErrors extends Error {
  readonly errors: readonly GraphQLError[];

  constructor(code: RequestErrorCode, found: string | readonly GraphQLError[]) {
    super(code);
    this.errors = typeof found === "string" ? [new GraphQLError(found)] : found;
    for (const { extensions } of this.errors) extensions.code = code;
  }
}
