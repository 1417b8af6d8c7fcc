// Statement = the nodes up to a ";", the end of a block, a Python heading's ":" or the end of a line.
// A line goes on where it is plainly unfinished, or where the next one starts with an operator.
import { BRANCH, isBlock, isPythonHeading, LONGEST_HEADING, SOLUTION } from "./blocks";
import { followsMark, is, isGroup, type Node, spells } from "./brackets";

/** A longer run of signs underlines a title. */
const ASSIGNS_OR_COMPARES = /^(?:={1,3}|[-+*/%&^:]=)$/;

export function splitStatements(nodes: readonly Node[]): Node[][] {
  const statements: Node[][] = [];
  // A live statement may go on below a comment, but a commented-out one ends where the comment does.
  let live: Node[] | undefined;
  let commented: Node[] | undefined;
  for (const [index, node] of nodes.entries()) {
    let statement = node.commented ? commented : live;
    const startsLine = node.lineBreaks > 0 || (commented !== undefined && !node.commented);
    if (!statement || !continues(statement, node, nodes[index + 1], startsLine)) {
      statement = [];
      statements.push(statement);
    }
    statement.push(node);
    commented = node.commented ? statement : undefined;
    if (!node.commented) live = statement;
  }
  return statements;
}

function continues(statement: readonly Node[], node: Node, next: Node | undefined, startsLine: boolean): boolean {
  const first = statement[0];
  const last = statement[statement.length - 1];
  if (is(last, ";") || isBlock(last, statement.at(-2), first) || isPythonHeading(statement)) return false;
  if (!startsLine || is(node, ".", "?") || spells(node, ASSIGNS_OR_COMPARES)) return true;
  if (is(last, "=", "=>", "->", "→", "+", "==")) return true;
  const assigns = !followsMark(first) && statement.slice(0, LONGEST_HEADING).some((one) => is(one, "="));
  if (is(node, "+")) return !startsBullet(node, next, assigns || isGroup(last, "("));
  if (assigns && goesOnWithValue(last, node, next)) return true;
  if (is(last, ":")) return node.kind === "group" || (node.kind === "number" && statement.at(-2)?.kind !== "number");
  if (isGroup(node, "{")) return isBlock(node, last, first) && last.kind !== "number";
  // A branch with no braces takes the next line, and so does a doctest's call, whose answer stands there.
  if (!isGroup(last, "(")) return is(last, "else");
  const endsHeading = is(first, "if", "else", "for", "while") && (statement.length <= 3 || BRANCH.test(last.callee));
  return endsHeading || (SOLUTION.test(last.callee) && node.kind === "number");
}

/** Markdown may mark a line of prose with a plus. Below code, it takes an empty line and a new word to be sure. */
function startsBullet(plus: Node, next: Node | undefined, isBelowCode: boolean): boolean {
  if (isBelowCode) return plus.lineBreaks > 1 && plus.indent === 1 && next?.isNew === true;
  return plus.lineBreaks > 1 || next?.kind === "word";
}

/**
 * A value goes on if the next line starts with an operator, or with what JavaScript takes for a subscript.
 * An operator that looks like Markdown's mark has been dropped, but prose has several words, or a new one.
 */
function goesOnWithValue(last: Node, node: Node, next: Node | undefined): boolean {
  if (is(node, "-", "*", "/", "%", "&", "^", "<<", "!=", "!==") && next?.lineBreaks === 0) return !followsMark(node);
  if (is(node, "[")) return is(next, "=");
  if (node.isNew && node.indent === 1 && spells(node, /^[a-z]{3,}$/) && !is(next, "(")) return false;
  const isOperand = followsMark(node) ? spells(node, /^[\d(a-z]|^Math$/) : spells(node, /^[-+]\d/);
  const isAlone = !next || next.lineBreaks > 0 || spells(next, /^[^\p{L}\d:=[]/u);
  return isOperand && isAlone && (last.kind === "number" || last.kind === "word" || isGroup(last, "("));
}
