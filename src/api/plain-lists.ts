import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isListType,
  isObjectType,
  type ResponsePath,
} from "graphql";
// graphql-js does not publish this function, so its version is held.
import { collectSubfields } from "graphql/execution/collectFields";
import { getMetadataStorage } from "type-graphql";
import { andThen } from "./and-then";
import type { Context } from "./context";

/** A list of numbers, text, cells or points that is put in its reply after execution. */
export interface PlainList {
  readonly path: ResponsePath;
  readonly items: unknown;
}

/** A value of these types is sent as it is held. */
const PLAIN_TYPES = ["Int", "String", "Cell", "Point"];

/**
 * graphql-js completes each item of a list by itself, which for a board takes longer than the rest of a move.
 * What a puzzle holds was checked when it was made, so its lists go round graphql-js, which is shown an empty one.
 */
export function bypassPlainLists(schema: GraphQLSchema): void {
  checkPlainTypes();
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()).filter(isPlainList)) {
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (source, args, context: Context, info) =>
        andThen(resolve(source, args, context, info), (items) => {
          context.plainLists.push({ path: info.path, items: withSelectedFields(items, info) });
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

/** A resolver on a plain type would be passed over in silence. */
function checkPlainTypes(): void {
  const { objectTypes, fieldResolvers } = getMetadataStorage();
  for (const { name, target } of objectTypes.filter(({ name }) => PLAIN_TYPES.includes(name))) {
    const resolver = fieldResolvers.find((one) => one.target === target || one.getObjectType?.() === target);
    if (resolver)
      throw new Error(`${name}.${resolver.schemaName} has a resolver, but a ${name} is sent as it is held.`);
  }
}

function isPlainList({ type }: GraphQLField<unknown, unknown>): boolean {
  return isListType(getNullableType(type)) && PLAIN_TYPES.includes(getNamedType(type).name);
}

function withSelectedFields(items: unknown, info: GraphQLResolveInfo): unknown {
  const type = getNamedType(info.returnType);
  if (!isObjectType(type)) return items;
  const selected = collectSubfields(info.schema, info.fragments, info.variableValues, type, info.fieldNodes);
  const fields = [...selected].map(([alias, [node]]) => ({ alias, name: node.name.value }));
  // Copies of one object share its shape, which is several times faster than adding the keys to each.
  const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ alias }) => [alias, null]));
  return (items as Record<string, unknown>[]).map((item) => {
    const shown = { ...blank };
    for (const { alias, name } of fields) shown[alias] = name === "__typename" ? type.name : item[name];
    return shown;
  });
}
