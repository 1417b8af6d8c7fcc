import type { Group, Node } from "./nest";
import { isSymbol } from "./tokenise";

/** `np.array`, `list`, `toIntArray`, `vector<int>`, `deepcopy`, `clone`. */
const CONVERSION =
  /^(?:to\w*|as|mutable|int|array)?(?:array|list|tuple|vec|vector|deque)(?:<.*)?$|^(?:deepcopy|copy|copyOf|clone|structuredClone|slice|from|move)$/i;

/** Whether a call gives back the same items, in another type or as a copy. */
export function isConversion(callee: string): boolean {
  return CONVERSION.test(callee);
}

/** Leaves `moves` of `moves.toIntArray()`, `moves[:]`, `[...moves]` and `np.array(moves)`. */
export function withoutConversions(statement: readonly Node[]): Node[] {
  const kept: Node[] = [];
  for (const node of statement) {
    if (node.kind !== "group") {
      kept.push(node);
      continue;
    }
    const variable = convertedVariable(node);
    if (variable) {
      if (node.callee) kept.pop();
      while (node.callee && (isSymbol(kept.at(-1), ".") || isSymbol(kept.at(-1), "::"))) kept.splice(-2);
      kept.push(variable);
    } else if (node.nodes.length === 0 && isConversion(node.callee) && isSymbol(kept.at(-2), ".")) {
      kept.splice(-2);
    } else if (!isWholeSlice(node)) {
      kept.push(node);
    }
  }
  return kept;
}

function convertedVariable({ callee, text, nodes }: Group): Node | undefined {
  const isSpread = text === "[" && nodes.length === 2 && isSymbol(nodes[0], "...");
  const inside = isSpread || (nodes.length === 1 && isConversion(callee)) ? nodes.at(-1) : undefined;
  return inside?.kind === "word" ? inside : undefined;
}

function isWholeSlice({ text, nodes }: Group): boolean {
  return text === "[" && nodes.length === 1 && isSymbol(nodes[0], ":");
}
