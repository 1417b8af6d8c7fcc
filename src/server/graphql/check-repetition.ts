import {
  type ASTNode,
  type DocumentNode,
  type FieldNode,
  type FragmentSpreadNode,
  isValueNode,
  Kind,
  visit,
} from "graphql";
import { limits, tooMany } from "../../limits";

type Repeatable = FieldNode | FragmentSpreadNode;

/** Comparing one argument's value takes about as long as comparing this many plain fields. */
const VALUE_WEIGHT = 10;

/**
 * Validation compares every two fields of one name, arguments and all, and every two fragments.
 * This bounds those comparisons, as if all of them met in one selection.
 */
export function checkRepetition(document: DocumentNode): void {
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
