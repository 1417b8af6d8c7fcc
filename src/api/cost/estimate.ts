import {
  type FieldNode,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  type SelectionNode,
  type GraphQLCompositeType,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  isAbstractType,
  Kind,
  type NamedTypeNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  TypeNameMetaFieldDef,
} from "graphql";
import { kindOf, priceOf, type Scale, unitsFor } from "./price";

/** What is needed to make sense of a selection. */
export type Scope = Pick<GraphQLResolveInfo, "schema" | "fragments" | "variableValues"> & {
  readonly planUnits?: number;
};

export interface Estimate {
  readonly units: number;
  /** The part of them that is time on a worker thread, and so needs no room in memory. */
  readonly searchUnits: number;
}

type Selecting = readonly { selectionSet?: SelectionSetNode }[];

type TypeWithFields = GraphQLObjectType | GraphQLInterfaceType;

/** Prices what can be told from the query alone: full pages, and nothing for the size of a board or a log. */
export const BEFORE_ANY_PUZZLE: Scale = { size: 0, version: 0 };

/** Introspection's lists are about this long. They belong to graphql-js, so they cannot carry a price. */
const INTROSPECTION_LISTS: Partial<Record<string, number>> = { types: 70, fields: 8, args: 2, possibleTypes: 2 };

const metaFields = Object.fromEntries(
  [SchemaMetaFieldDef, TypeMetaFieldDef, TypeNameMetaFieldDef].map((field) => [field.name, field]),
);

export function estimateReply(scope: Scope, scale: Scale, type: GraphQLOutputType, nodes: Selecting): Estimate {
  const units = estimateObject(scope, scale, type, nodes);
  if (units < unitsFor.plan) return { units, searchUnits: 0 };
  const inMemory = estimateObject({ ...scope, planUnits: unitsFor.planInMemory }, scale, type, nodes);
  return { units, searchUnits: units - inMemory };
}

/** Gives the cost of one object of `type`, under the selection of the given fields. It is 0 for a scalar. */
export function estimateObject(scope: Scope, scale: Scale, type: GraphQLOutputType, nodes: Selecting): number {
  if (!nodes[0].selectionSet) return 0;
  const named = getNamedType(type);
  // Only a fragment can make one type of an interface cost more than the interface's own fields do.
  const candidates = isAbstractType(named) && nodes.some(hasFragments) ? scope.schema.getPossibleTypes(named) : [named];
  let highest = 0;
  for (const candidate of candidates as readonly TypeWithFields[]) {
    // All that lies under one puzzle's type is of that puzzle. Trying the others too would make `after` exponential.
    const kind = kindOf(candidate) ?? scale.kind;
    if (scale.kind && scale.kind !== kind) continue;
    const narrowed = { size: scale.size, version: scale.version, kind };
    let cost = 1;
    for (const { selectionSet } of nodes) cost += estimateSelections(scope, narrowed, candidate, selectionSet);
    highest = Math.max(highest, cost);
  }
  return highest;
}

function hasFragments({ selectionSet }: { selectionSet?: SelectionSetNode }): boolean {
  return selectionSet?.selections.some(({ kind }) => kind !== Kind.FIELD) ?? false;
}

function estimateSelections(scope: Scope, scale: Scale, type: TypeWithFields, set?: SelectionSetNode): number {
  let cost = 0;
  for (const selection of set?.selections ?? []) {
    if (isLeftOut(scope, selection)) continue;
    if (selection.kind === Kind.FIELD) {
      cost += estimateField(scope, scale, type, selection);
    } else {
      const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : scope.fragments[selection.name.value];
      if (applies(scope, fragment.typeCondition, type))
        cost += estimateSelections(scope, scale, type, fragment.selectionSet);
    }
  }
  return cost;
}

function estimateField(scope: Scope, scale: Scale, parent: TypeWithFields, node: FieldNode): number {
  const name = node.name.value;
  const field = parent.getFields()[name] ?? metaFields[name];
  const price = priceOf(field);
  if (!price) {
    const objects = (parent.name.startsWith("__") && INTROSPECTION_LISTS[name]) || 1;
    return 1 + objects * estimateObject(scope, scale, field.type, [node]);
  }

  const moves = price.playsMoves ? countMoves(scope, node) : 0;
  const scaleBelow = moves > 0 ? { ...scale, version: scale.version + moves } : scale;
  const each = estimateObject(scope, scaleBelow, field.type, [node]);
  const objects = price.objects?.(scale, getArgumentValues(field, node, scope.variableValues)) ?? 1;
  const plan = price.plans?.(scale) ? (scope.planUnits ?? unitsFor.plan) : 0;
  return 1 + (price.units?.(scale) ?? 0) + plan + unitsFor.playing(moves) + each * objects;
}

/** `getArgumentValues` would go through a long inline list again for each place that its fragment is spread in. */
function countMoves({ variableValues }: Scope, node: FieldNode): number {
  const moves = node.arguments?.find(({ name }) => name.value === "moves")?.value;
  if (moves?.kind === Kind.VARIABLE) return (variableValues[moves.name.value] as unknown[] | null)?.length ?? 0;
  return moves?.kind === Kind.LIST ? moves.values.length : 1;
}

function applies({ schema }: Scope, condition: NamedTypeNode | undefined, type: TypeWithFields): boolean {
  const required = condition && (schema.getType(condition.name.value) as GraphQLCompositeType);
  return !required || required === type || (isAbstractType(required) && schema.isSubType(required, type));
}

function isLeftOut({ variableValues }: Scope, selection: SelectionNode): boolean {
  if (!selection.directives?.length) return false;
  return (
    getDirectiveValues(GraphQLSkipDirective, selection, variableValues)?.if === true ||
    getDirectiveValues(GraphQLIncludeDirective, selection, variableValues)?.if === false
  );
}
