import { initGraphQLTada } from "gql.tada";
import type { introspection } from "../generated/schema";

/** Parses an operation, and gives it the types of `schema.graphql`. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; DateTimeISO: string };
}>();

export type PuzzleSize = ReturnType<typeof graphql.scalar<"PuzzleSize">>;
export type PuzzleInput = ReturnType<typeof graphql.scalar<"PuzzleInput">>;
