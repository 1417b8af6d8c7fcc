import {
  type ASTNode,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type FragmentSpreadNode,
  isValueNode,
  Kind,
  type SelectionSetNode,
  visit,
} from "graphql";
import { checkLimit, limits, tooMany } from "../../limits";

type Repeatable = FieldNode | FragmentSpreadNode;

/** Comparing one argument's value takes about as long as comparing this many plain fields. */
const VALUE_WEIGHT = 10;

/** Refuses a query that would be slow even to validate. It needs no schema, and trusts nothing about the query. */
export function checkShape(document: DocumentNode): void {
  const operations = document.definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION);
  checkLimit(operations.length, limits.queryOperations, "operations in the query");
  checkRepetition(document);

  const fragments = fragmentsOf(document);
  const expanding = new Set<SelectionSetNode>();
  const expanded = new Set<SelectionSetNode>();
  let selections = 0;
  let aliases = 0;
  const expand = (set: SelectionSetNode | undefined, depth: number): void => {
    // Validation reports a fragment that is unknown or spreads itself.
    if (!set || expanding.has(set)) return;
    if (depth > limits.queryDepth) throw tooMany(limits.queryDepth, "levels of fields in the query");
    expanding.add(set);
    for (const selection of set.selections) {
      if (++selections > limits.querySelections)
        throw tooMany(limits.querySelections, "selections in the query, with fragments spread out");
      if (selection.kind === Kind.FRAGMENT_SPREAD) expand(fragments[selection.name.value]?.selectionSet, depth);
      else expand(selection.selectionSet, selection.kind === Kind.FIELD ? depth + 1 : depth);
      if (selection.kind !== Kind.FIELD || !selection.alias) continue;
      if (++aliases > limits.aliases) throw tooMany(limits.aliases, "aliases in the query, with fragments spread out");
      checkLimit(selection.alias.value.length, limits.aliasCharacters, "characters in an alias");
    }
    expanding.delete(set);
    expanded.add(set);
  };

  for (const { selectionSet } of operations) expand(selectionSet, 1);
  // Validation also goes through the fragments that nothing uses.
  for (const definition of document.definitions) {
    if (definition.kind !== Kind.FRAGMENT_DEFINITION || expanded.has(definition.selectionSet)) continue;
    expand(definition.selectionSet, 1);
  }
}

export function fragmentsOf({ definitions }: DocumentNode): Record<string, FragmentDefinitionNode> {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  for (const definition of definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition;
  }
  return fragments;
}

/**
 * Validation compares every two fields of one name, arguments and all, and every two fragments.
 * This bounds those comparisons, as if all of them met in one selection.
 */
function checkRepetition(document: DocumentNode): void {
  const alike = new Map<string, Repeatable[]>();
  const meet = (name: string, node: Repeatable): void => {
    if (!alike.get(name)?.push(node)) alike.set(name, [node]);
  };
  visit(document, {
    Field: (field) => meet((field.alias ?? field.name).value, field),
    FragmentSpread: (spread) => meet("...", spread),
    // A board that is typed inline is long, and has no fields in it.
    Argument: () => false,
  });

  let comparisons = 0;
  for (const nodes of alike.values()) {
    if (nodes.length > 1) comparisons += ((nodes.length - 1) / 2) * nodes.reduce((sum, node) => sum + weigh(node), 0);
  }
  if (comparisons > limits.queryComparisons) {
    throw tooMany(limits.queryComparisons, "pairs of repeated fields and fragments in the query");
  }
}

function weigh(repeated: Repeatable): number {
  let weight = 1;
  const enter = (node: ASTNode): void => {
    if (isValueNode(node)) weight += VALUE_WEIGHT;
    if ("value" in node && typeof node.value === "string") weight += Math.floor(node.value.length / 100);
  };
  if (repeated.kind === Kind.FIELD) for (const argument of repeated.arguments ?? []) visit(argument, { enter });
  return weight;
}
