import { type DocumentNode, type FragmentDefinitionNode, Kind, type SelectionSetNode } from "graphql";
import { checkLimit, limits, tooMany } from "../../limits";
import { checkRepetition } from "./check-repetition";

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
