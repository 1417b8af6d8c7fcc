import { type ASTNode, type DocumentNode, isValueNode, visit } from "graphql";
import { limits, tooMany } from "../../limits";

/** Comparing one argument's value takes about as long as comparing this many plain fields. */
const VALUE_WEIGHT = 10;

/**
 * Validation compares every two fields of one name, arguments and all, and every two fragments.
 * This bounds those comparisons, as if all of them met in one selection.
 */
export function checkRepetition(document: DocumentNode): void {
  const seen = new Map<string, { count: number; weight: number }>();
  let comparisons = 0;
  const meet = (name: string, weight: number): void => {
    const earlier = seen.get(name) ?? { count: 0, weight: 0 };
    comparisons += (earlier.weight + earlier.count * weight) / 2;
    if (comparisons > limits.queryComparisons) {
      throw tooMany(limits.queryComparisons, "pairs of repeated fields and fragments in the query");
    }
    seen.set(name, { count: earlier.count + 1, weight: earlier.weight + weight });
  };

  visit(document, {
    Field: ({ alias, name, arguments: args = [] }) =>
      meet(
        (alias ?? name).value,
        args.reduce((sum, argument) => sum + weigh(argument), 1),
      ),
    FragmentSpread: () => meet("...", 1),
  });
}

function weigh(argument: ASTNode): number {
  let weight = 0;
  visit(argument, {
    enter(node) {
      if (isValueNode(node)) weight += VALUE_WEIGHT;
      if ("value" in node && typeof node.value === "string") weight += Math.floor(node.value.length / 100);
    },
  });
  return weight;
}
