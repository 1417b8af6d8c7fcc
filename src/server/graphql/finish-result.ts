import type { FormattedExecutionResult, GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import type { Context } from "../../api/context";
import { insertPlainLists } from "../../api/plain-lists";
import { formatError } from "./format-errors";

/** Adds to a result what its resolvers could not put there themselves. */
export function finishResult(result: FormattedExecutionResult, { omitted, plainLists }: Context, logger: Logger): void {
  insertPlainLists(result.data, plainLists);
  if (omitted.length === 0) return;
  result.errors = [...(result.errors ?? []), ...omitted.map((error) => formatError(error, logger))];
}

export function outcomeOf(errors: readonly GraphQLFormattedError[] | undefined): string {
  return errors ? (errors[0].extensions!.code as string) : "OK";
}
