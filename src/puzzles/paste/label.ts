import { EXPECTED, type Name, readName } from "./names";
import { type Node, splitAtCommas } from "./nest";
import { isSymbol } from "./tokenise";

/** What the text before a value says about it. */
export interface Label {
  /** The name as written, by which a later call may refer to the value. */
  readonly variable?: string;
  readonly name?: Name;
}

const GIVES = /^(?::=?|=+|[-=]+>|[→⇒])$/;
/** Types and small words, which stand between a name and its value. */
const FILLER =
  /^(?:int|integer|long|number|list|intarray|is|are|be|should|value|new)$|^(?:int|string|number|list)\[|^\[|</i;
/** What a program gave is not what was expected. */
const DISOWNS =
  /^(?:actual|current|y?our|my|mine|gets?|getting|got|gives|gave|print(?:s|ed)|wrong|not|실행|실제|현재|[내제]가?|[나저]의)$/i;
/** What a program calls the answer that it works out. */
const ACCUMULATOR = /^(?:ans|answer|result|output)$/i;

/** Whether a value may follow on the next line, as after `moves =`. */
export function awaitsValue(node: Node): boolean {
  return node.kind === "symbol" && GIVES.test(node.text);
}

/**
 * The labels in `lead`, the text between a value and the one before it. There are none for a value that stands
 * bare, and several in `x, y = 1, 2`.
 */
export function readLabels(lead: readonly Node[], beforeList: boolean): Label[] {
  if (lead.length === 0 || isSymbol(lead.at(-1), ",")) return [];
  const assignment = lead.findLastIndex(awaitsValue);
  // Whatever is between "=" and a list only makes it: `board = np.array(`.
  const parts = splitAtCommas(beforeList && assignment !== -1 ? lead.slice(0, assignment + 1) : lead);
  const isTuple = isAssignment(lead[assignment]) && parts.slice(0, -1).every((part) => part.length === 1);
  return (isTuple ? parts : parts.slice(-1)).flatMap(readLabel);
}

/** Whether a label and its value only start a count, as `answer = 0` does. */
export function startsCount({ variable = "" }: Label, lead: readonly Node[], value: Node): boolean {
  return value.text === "0" && ACCUMULATOR.test(variable) && isAssignment(lead.at(-1));
}

/** The `board` of `board[5][5]`. */
export function variableIn({ text }: Node): string {
  return text.replace(/\[.*/, "");
}

function isFiller(node: Node): boolean {
  return node.kind === "group" || (node.kind === "word" && FILLER.test(node.text));
}

function readLabel(nodes: readonly Node[]): Label[] {
  const word = nodes.findLast((node) => !awaitsValue(node) && !isFiller(node));
  if (!word) return nodes.some((node) => awaitsValue(node) && node.text !== ":") ? [{ name: [EXPECTED] }] : [];
  if (nodes.some((node) => DISOWNS.test(node.text))) return [{}];
  const isVariable = nodes.length === 1 || nodes.some(isAssignment);
  return [{ variable: isVariable ? variableIn(word) : undefined, name: readName(word.text) }];
}

export function isAssignment(node: Node | undefined): boolean {
  return isSymbol(node, "=") || isSymbol(node, ":=");
}
