// What the nodes on either side of a list or a number say about it.
import { readParameterName } from "../labels";
import { PREFIX, skipCopies } from "../lists";
import { is, isComma, isGroup, memberAfter, type Node, touches } from "../syntax/brackets";
import { type Fault, notWorkedOut, type Value } from "../values";
import type { Segment } from "./rows";

/** These may stand between a name and its value, as in "the item is at (4, 7)". */
const LINKING_WORD = /^(?:is|are|at|position|point|(?:좌표|위치|지점)[은는]?|[-=:]*>?|[→⇒])$/i;
const LIST_OPERATORS = ["+", "*", "+=", "*=", "if"];
const NUMBER_OPERATORS = [...LIST_OPERATORS, "-", "/", "//", "%", "**", "^", "<<"];

/** A list is in a sentence if two of the nodes beside it are words, and it follows one or starts the line. */
export function isInSentence(index: number, { nodes, preceding }: Segment): boolean {
  const list = nodes[index];
  if (is(list, "(")) return false;
  const isWord = (node?: Node): boolean => node?.kind === "word" && node.cell === list.cell && !PREFIX.test(node.text);
  const after = nodes.slice(index + 1, index + 3);
  if (isWord(preceding.at(-1))) return isWord(preceding.at(-2)) || after.some(isWord);
  return index === 0 && after.length === 2 && after.every(isWord);
}

/** Gives the word or the key that names a value. */
export function labelIn(preceding: readonly Node[]): Node | undefined {
  const label = preceding.findLast(({ kind, text }) => kind !== "group" && !LINKING_WORD.test(text));
  return label?.kind === "word" || label?.kind === "string" ? label : undefined;
}

/** Whatever stands between a sign and a list only makes the list, as in `board = np.array(`. */
export function listLabelIn(preceding: readonly Node[]): Node | undefined {
  const isNamedLast = readParameterName(preceding.at(-1)?.text ?? "");
  const sign = preceding.findLastIndex((node) => isSign(node) || isComma(node));
  return labelIn(!isNamedLast && isSign(preceding[sign]) ? preceding.slice(0, sign) : preceding);
}

export function isSign(node: Node | undefined): boolean {
  return is(node, "=", ":");
}

export function isAssigned(preceding: readonly Node[]): boolean {
  return preceding.some((node) => is(node, "="));
}

export function isSubscript(nodes: readonly Node[], index: number): boolean {
  const before = nodes[index - 1];
  const node = nodes[index];
  return isGroup(node, "[") && node.nodes.length < 2 && touches(before, node) && /^[a-z_]/i.test(before.text);
}

export function endsClause(nodes: readonly Node[], index: number): boolean {
  const next = nodes[index + 1];
  if (!next || next.lineBreaks > 0 || next.cell > nodes[index].cell || next.kind === "number") return true;
  if (is(next, "and")) return nodes[index + 2]?.kind !== "number";
  return is(next, ",", ";", ".", "!", "/", "but", "got", "actual", "instead", "입니다");
}

/** Gives the fault of an operator, a method or a slice that makes another value of the one that is written. */
export function operationOn({ kind }: Value, nodes: readonly Node[], index: number): Fault | undefined {
  const end = skipCopies(nodes, index);
  const next = nodes[end + 1];
  const operators = kind === "number" ? NUMBER_OPERATORS : LIST_OPERATORS;
  if (nodes[end + 2] && is(next, ...operators)) return notWorkedOut(next);
  if (kind !== "list") return undefined;
  const isSlice = isGroup(next, "[") && touches(nodes[end], next) && !next.nodes.some(isComma);
  if (isSlice) return notWorkedOut(next);
  if (index > 1 && is(nodes[index - 1], ...operators)) return notWorkedOut(nodes[index - 1]);
  const member = memberAfter(nodes, end);
  return member && notWorkedOut(member);
}
