import {
  type FieldNode,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  type SelectionNode,
  type GraphQLCompositeType,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  isAbstractType,
  isCompositeType,
  Kind,
  type NamedTypeNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import { priceOf, type Scale } from "./price";

export type Operation = Pick<GraphQLResolveInfo, "schema" | "fragments" | "variableValues">;

/** Prices what can be told from the query alone: full pages, and nothing for the size of a board or a log. */
export const BEFORE_ANY_PUZZLE: Scale = { size: 0, version: 0 };

/** About how long introspection's lists are. They belong to graphql-js, so they cannot carry a price. */
const INTROSPECTION_LISTS: Partial<Record<string, number>> = { types: 70, fields: 8, args: 2, possibleTypes: 2 };

const metaFields = Object.fromEntries(
  [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].map((field) => [field.name, field]),
);

/** The cost of one object of `type`, under the selection of the given fields. */
export function estimateObject(
  operation: Operation,
  scale: Scale,
  type: GraphQLOutputType,
  nodes: readonly { selectionSet?: SelectionSetNode }[],
): number {
  const named = getNamedType(type);
  if (!isCompositeType(named)) return 0;
  const candidates = isAbstractType(named) ? operation.schema.getPossibleTypes(named) : [named];
  let dearest = 0;
  for (const candidate of candidates) {
    let cost = 1;
    for (const { selectionSet } of nodes) cost += estimateSelections(operation, scale, candidate, selectionSet);
    dearest = Math.max(dearest, cost);
    // Without fragments, every type of an interface costs the same.
    if (nodes.every(({ selectionSet }) => selectionSet?.selections.every(({ kind }) => kind === Kind.FIELD))) break;
  }
  return dearest;
}

function estimateSelections(
  operation: Operation,
  scale: Scale,
  type: GraphQLObjectType,
  set?: SelectionSetNode,
): number {
  let cost = 0;
  for (const selection of set?.selections ?? []) {
    if (isLeftOut(operation, selection)) continue;
    if (selection.kind === Kind.FIELD) {
      cost += estimateField(operation, scale, type, selection);
    } else {
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : operation.fragments[selection.name.value];
      if (applies(operation, fragment.typeCondition, type))
        cost += estimateSelections(operation, scale, type, fragment.selectionSet);
    }
  }
  return cost;
}

function estimateField(operation: Operation, scale: Scale, parent: GraphQLObjectType, node: FieldNode): number {
  const name = node.name.value;
  const field = parent.getFields()[name] ?? metaFields[name];
  const each = estimateObject(operation, scale, field.type, [node]);
  const price = priceOf(field);
  if (!price) return 1 + each * ((parent.name.startsWith("__") && INTROSPECTION_LISTS[name]) || 1);

  const objects = price.objects?.(scale, getArgumentValues(field, node, operation.variableValues)) ?? 1;
  return 1 + (price.units?.(scale) ?? 0) + each * objects;
}

function applies({ schema }: Operation, condition: NamedTypeNode | undefined, type: GraphQLObjectType): boolean {
  const required = condition && (schema.getType(condition.name.value) as GraphQLCompositeType);
  return !required || required === type || (isAbstractType(required) && schema.isSubType(required, type));
}

function isLeftOut({ variableValues }: Operation, selection: SelectionNode): boolean {
  return (
    getDirectiveValues(GraphQLSkipDirective, selection, variableValues)?.if === true ||
    getDirectiveValues(GraphQLIncludeDirective, selection, variableValues)?.if === false
  );
}
