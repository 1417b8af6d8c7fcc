import { withoutConversions } from "./conversions";
import { awaitsValue } from "./label";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

const DEFINES = /^(?:def|function|fun|func|fn|int)$/;

/** Splits at line ends and semicolons. A label stays with a value on the line below it, as does a `.method()`. */
export function statementsOf(scope: readonly Node[]): Node[][] {
  const statements: Node[][] = [];
  let last: Node | undefined;
  for (const node of withoutSolution(scope)) {
    if (!last || isSymbol(last, ";") || (node.breaks > 0 && !awaitsValue(last) && !isSymbol(node, ".")))
      statements.push([node]);
    else statements[statements.length - 1].push(node);
    last = node;
  }
  return statements.map(withoutConversions);
}

/** The lists and numbers in the definition of `solution` are no puzzle. It ends where its indentation does. */
function withoutSolution(nodes: readonly Node[]): Node[] {
  let indentation = Infinity;
  let definitionIndentation: number | undefined;
  return nodes.filter((node, index) => {
    if (node.breaks > 0 || index === 0) {
      indentation = node.column;
      if (indentation <= (definitionIndentation ?? 0) && node.text !== "{") definitionIndentation = undefined;
    }
    const definesSolution = node.kind === "group" && node.callee === "solution" && DEFINES.test(nodes[index - 2]?.text);
    if (definesSolution) definitionIndentation ??= indentation;
    return definitionIndentation === undefined;
  });
}
