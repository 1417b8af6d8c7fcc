import { withoutConversions } from "./conversions";
import { withoutDefinitions } from "./definitions";
import { isEquality } from "./expression";
import { awaitsValue } from "./label";
import { namesOutput } from "./names";
import type { Node } from "./nest";
import { isSymbol } from "./tokenise";

const CONJUNCTION = /^(?:and|or|&)$/;

/** Splits at line ends and semicolons. A label stays with a value on the line below it, as does a `.method()`. */
export function statementsOf(scope: readonly Node[]): Node[][] {
  const nodes = withoutDefinitions(scope).flatMap(unwrapHeading);
  const firstGroup = nodes.findIndex(({ kind }) => kind === "group");
  const statements: Node[][] = [];
  for (const [index, node] of nodes.entries()) {
    const last = statements.at(-1);
    // Before any list, a number with a line to itself only numbers the puzzles.
    const isLoneNumber = node.kind === "number" && node.breaks > 0 && nodes[index + 1]?.breaks !== 0;
    const heading = last && isLoneNumber && index > firstGroup && headingIn(last);
    if (last && continues(last, node)) last.push(node);
    else if (heading) statements[statements.length - 1] = [...heading, node];
    else statements.push([node]);
  }
  return statements.map(withoutConversions);
}

function continues(statement: readonly Node[], node: Node): boolean {
  const last = statement[statement.length - 1];
  const startsNextCheck = isEquality(statement.at(-2)) && CONJUNCTION.test(node.text);
  if (isSymbol(last, ";") || startsNextCheck) return false;
  return node.breaks === 0 || awaitsValue(last) || isSymbol(node, ".") || isEquality(node);
}

/** A line of prose, without the 1 of "Sample output 1". */
function headingIn(line: readonly Node[]): readonly Node[] | undefined {
  const isNumbered =
    line.length > 1 && line[line.length - 1].kind === "number" && namesOutput(line[line.length - 2].text);
  const words = isNumbered ? line.slice(0, -1) : line;
  const isProse = words[0].kind === "word" && words.every(({ kind }) => kind === "word" || kind === "symbol");
  return isProse && !isSymbol(words.at(-1), ";") ? words : undefined;
}

/** The words of a heading such as `[my output]`. */
function unwrapHeading(node: Node): Node[] {
  if (node.kind !== "group" || node.text !== "[" || node.breaks === 0) return [node];
  const words = node.nodes;
  const isHeading = words.every(({ kind }) => kind === "word") && namesOutput(words.at(-1)?.text ?? "");
  return isHeading ? [{ ...words[0], breaks: node.breaks }, ...words.slice(1)] : [node];
}
