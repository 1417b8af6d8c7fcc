import { type DocumentNode, execute } from "graphql";
import type { Context } from "../../api/context";
import type { Endpoint } from "../graphql/endpoint";
import { finishResult, outcomeOf } from "../graphql/finish-result";
import { formatError } from "../graphql/format-errors";
import type { OperationRequest } from "../graphql/gate";

export interface Payload {
  readonly json: string;
  readonly outcome: string;
}

/** Runs an operation for a socket, where Apollo has no part. For a subscription, `rootValue` is the change to show. */
export async function executeToJson(
  { schema, logger }: Endpoint,
  { operationName, variables: variableValues }: Omit<OperationRequest, "query">,
  document: DocumentNode,
  contextValue: Context,
  rootValue?: unknown,
): Promise<Payload> {
  const { data, errors } = await execute({ schema, document, operationName, variableValues, contextValue, rootValue });
  const result = { data, errors: errors?.map((error) => formatError(error, logger)) };
  finishResult(result, contextValue, logger);
  return { json: JSON.stringify(result), outcome: outcomeOf(result.errors) };
}
