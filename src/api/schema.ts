import "reflect-metadata";
import { assertInputObjectType, assertObjectType, type GraphQLSchema } from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { meterPricedFields } from "./cost/meter";
import { bypassPlainLists } from "./plain-lists";
import { PlayerResolver } from "./player-resolver";
import { PuzzleResolver } from "./puzzles/puzzle-resolver";
import { implementations } from "./puzzles/views";
import { ReleaseResolver } from "./release-resolver";
import { LifecycleResolver } from "./sessions/lifecycle-resolver";
import { PlayResolver } from "./sessions/play-resolver";
import { ReadingResolver } from "./sessions/reading-resolver";

/** TypeGraphQL has no way to describe the root types. */
const rootDescriptions = {
  Query: "Reading changes nothing, and needs only a session's id.",
  Mutation: `A mutation answers only once its events are on disk. An error at the mutation's own path means that
nothing was stored, except \`UNAVAILABLE\`, whose outcome is unknown. A deeper error means that it was.
\`expectedVersion\` makes it fail unless the session is at that version. A repeat with the same
\`idempotencyKey\` returns the first call's event and stores nothing more.`,
  Subscription: "Served over WebSocket, by the graphql-ws protocol, at the same address.",
};

export function buildApiSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [ReadingResolver, PuzzleResolver, LifecycleResolver, PlayResolver, PlayerResolver, ReleaseResolver],
    orphanedTypes: implementations,
    // TypeGraphQL demands one. It is not used, because it can lose events: a subscription is a cursor over the log.
    pubSub: {} as PubSub,
    // Its check runs a whole introspection at every start. The tests and Apollo validate the schema.
    skipCheck: true,
  });

  for (const [name, description] of Object.entries(rootDescriptions)) {
    assertObjectType(schema.getType(name)).description = description;
  }
  // TypeGraphQL's @Directive("@oneOf") would enforce nothing.
  assertInputObjectType(schema.getType("PuzzleInput")).isOneOf = true;
  meterPricedFields(schema);
  bypassPlainLists(schema);
  return schema;
}
