import "reflect-metadata";
import {
  assertInputObjectType,
  assertObjectType,
  DirectiveLocation,
  GraphQLDeprecatedDirective,
  GraphQLDirective,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  specifiedDirectives,
} from "graphql";
import { buildSchemaSync, type PubSub } from "type-graphql";
import { meterPricedFields } from "./cost/meter";
import { withOwnMetadata } from "./own-metadata";
import { bypassPlainLists } from "./plain-lists";

/** TypeGraphQL has no way to describe the root types. */
const rootDescriptions = {
  Query: "Reading changes nothing, and needs only a session's id.",
  Mutation: `A mutation answers only once its events are on disk. An error at the mutation's own path means that
nothing was stored, except \`UNAVAILABLE\`, whose outcome is unknown. A deeper error means that it was.
\`expectedVersion\` makes it fail unless the session is at that version. A repeat with the same
\`idempotencyKey\` returns the first call's event and stores nothing more.`,
  Subscription: "Served over WebSocket, by the graphql-ws protocol, at the same address.",
};

/** graphql-js lets `@deprecated` stand on a directive, which is in no standard yet and crashes Python's gql. */
const deprecated = new GraphQLDirective({
  ...GraphQLDeprecatedDirective.toConfig(),
  locations: GraphQLDeprecatedDirective.locations.filter(
    (location) => location !== DirectiveLocation.DIRECTIVE_DEFINITION,
  ),
});

export function buildApiSchema(): GraphQLSchema {
  return withOwnMetadata(build);
}

function build(): GraphQLSchema {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the decorators must run within withOwnMetadata
  const { resolvers, implementations } = require("./resolvers") as typeof import("./resolvers");
  const schema = buildSchemaSync({
    resolvers,
    orphanedTypes: implementations,
    directives: specifiedDirectives.map((directive) => (directive.name === deprecated.name ? deprecated : directive)),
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
  readArgumentsWithOwnMetadata(schema);
  meterPricedFields(schema);
  bypassPlainLists(schema);
  return schema;
}

/** TypeGraphQL looks up the types of a field's arguments each time that the field is resolved. */
function readArgumentsWithOwnMetadata(schema: GraphQLSchema): void {
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  for (const field of types.filter(isObjectType).flatMap((type) => Object.values(type.getFields()))) {
    const { resolve } = field;
    if (resolve && field.args.length > 0) field.resolve = (...call) => withOwnMetadata(() => resolve(...call));
  }
}
