import { withoutConversions } from "./conversions";
import { withoutDefinitions } from "./definitions";
import { awaitsValue } from "./label";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

/** Splits at line ends and semicolons. A label stays with a value on the line below it, as does a `.method()`. */
export function statementsOf(scope: readonly Node[]): Node[][] {
  const nodes = withoutDefinitions(scope);
  const statements: Node[][] = [];
  for (const [index, node] of nodes.entries()) {
    const statement = statements.at(-1);
    if (statement && continues(statement, node, nodes[index + 1])) statement.push(node);
    else statements.push([node]);
  }
  return statements.map(withoutConversions);
}

function continues(statement: readonly Node[], node: Node, next: Node | undefined): boolean {
  const last = statement[statement.length - 1];
  if (isSymbol(last, ";")) return false;
  if (node.breaks === 0 || awaitsValue(last) || isSymbol(node, ".")) return true;
  // A line of words is the label of a number that has the next line to itself.
  return node.kind === "number" && next?.breaks !== 0 && statement.every(({ kind }) => kind === "word");
}
