import { initGraphQLTada } from "gql.tada";
import type { introspection } from "../generated/schema";

/** Parses an operation, and gives it the types of `schema.graphql`. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; DateTimeISO: string };
}>();

export type PuzzleKind = ReturnType<typeof graphql.scalar<"PuzzleKind">>;
export type PuzzleSize = ReturnType<typeof graphql.scalar<"PuzzleSize">>;
export type PuzzleInput = ReturnType<typeof graphql.scalar<"PuzzleInput">>;

/** Narrows the value of an interface to the type that its session is known to have. */
export function asType<Value extends { __typename: string }, Name extends Value["__typename"]>(
  name: Name,
  value: Value,
): Extract<Value, { __typename: Name }> {
  if (value.__typename !== name) throw new TypeError(`Expected a ${name}, and got a ${value.__typename}.`);
  return value as Extract<Value, { __typename: Name }>;
}
