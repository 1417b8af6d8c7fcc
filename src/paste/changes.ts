import { memberAfter } from "./expression";
import { isAssignment, variableIn } from "./label";
import { type Node, touches } from "./nest";
import { isSymbol } from "./tokenise";

/** Members that leave a list as it is. */
const READS_ONLY =
  /^(?:length|size|len|count|shape|indices|forEach|join\w*|\w*toString|get|at|index(?:Of)?|includes|contains|isEmpty|empty)$/i;
const COMPOUND_OPERATOR = /^[-+*/%^&]$/;
/** A board has no more dimensions than this. */
const MOST_SUBSCRIPTS = 2;

/** Whether the variable at `index` is changed in place: `moves.push(3)`, `moves *= 3`, `moves[0] = 1`, `x++`. */
export function isChangedAt(nodes: readonly Node[], index: number): boolean {
  let end = index;
  while (end < index + MOST_SUBSCRIPTS && nodes[end + 1]?.kind === "group" && nodes[end + 1].text === "[") end++;
  const [before, next, afterNext] = [nodes[index - 1], nodes[end + 1], nodes[end + 2]];
  const member = memberAfter(nodes, end);
  if (member) return !READS_ONLY.test(member.text);
  if (before?.text === "del" || isSymbol(next, "--")) return true;
  if (next?.kind === "symbol" && COMPOUND_OPERATOR.test(next.text)) {
    return isSymbol(afterNext, "=") || (next.text === "+" && isSymbol(afterNext, "+"));
  }
  // After a type, a subscript is the size in a declaration: `int moves[8] =`.
  const isElement = (end > index || variableIn(nodes[index]) !== nodes[index].text) && before?.kind !== "word";
  return isElement && isAssignment(next);
}

/** Whether the node at `index` is the `[-1]` of `moves[-1]`. */
export function isSubscript(nodes: readonly Node[], index: number): boolean {
  const node = nodes[index];
  return (
    index > 0 &&
    node.kind === "group" &&
    node.text === "[" &&
    node.nodes.length === 1 &&
    touches(nodes[index - 1], node)
  );
}

/** Whether the variable at `index` is given a value other than its own. */
export function isAssignedAt(nodes: readonly Node[], index: number): boolean {
  const isItself = nodes[index + 2]?.text === nodes[index].text && (nodes[index + 3]?.text ?? ";") === ";";
  return isAssignment(nodes[index + 1]) && !isItself;
}
