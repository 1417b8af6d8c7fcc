/** TypeGraphQL keeps what its decorators collect under this name on the global object. */
const NAME = "TypeGraphQLMetadataStorage";
const globals = globalThis as { [NAME]?: unknown };

let ours: unknown;

/**
 * Runs synchronous work with a TypeGraphQL store of our own in place of the global one. An app that uses TypeGraphQL
 * would otherwise share it: its `@Authorized` would stop our schema from being built, and another version would crash.
 */
export function withOwnMetadata<Result>(work: () => Result): Result {
  const theirs = globals[NAME];
  globals[NAME] = ours;
  try {
    return work();
  } finally {
    ours = globals[NAME];
    globals[NAME] = theirs;
  }
}
