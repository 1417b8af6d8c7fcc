import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  GraphQLInt,
  type GraphQLField,
  type GraphQLSchema,
  isListType,
  isObjectType,
  type ResponsePath,
} from "graphql";
import { andThen } from "./and-then";
import type { Context } from "./context";

/** A list of whole numbers that is put in its reply after execution. */
export interface PlainList {
  readonly path: ResponsePath;
  readonly items: unknown;
}

/**
 * graphql-js completes each item of a list by itself, which for a board takes longer than the rest of a move.
 * A puzzle's numbers were checked when it was made, so their lists go round it: it is shown an empty one.
 */
export function bypassListsOfNumbers(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()).filter(isListOfNumbers)) {
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (source, args, context: Context, info) =>
        andThen(resolve(source, args, context, info), (items) => {
          context.plainLists.push({ path: info.path, items });
          return [];
        });
    }
  }
}

/** A list has no place if an error has nulled one of the objects above it. */
export function insertPlainLists(data: unknown, lists: readonly PlainList[]): void {
  const objectAt = (path: ResponsePath | undefined): Record<string, unknown> | null | undefined =>
    (path ? objectAt(path.prev)?.[path.key] : data) as Record<string, unknown> | null | undefined;
  for (const { path, items } of lists) {
    const parent = objectAt(path.prev);
    if (parent) parent[path.key] = items;
  }
}

function isListOfNumbers({ type }: GraphQLField<unknown, unknown>): boolean {
  return isListType(getNullableType(type)) && getNamedType(type) === GraphQLInt;
}
