import { EXPECTED, parameterCalled } from "./names";
import { type Node, splitAtCommas } from "./nest";
import type { Parameter } from "./recogniser";
import { isSymbol } from "./tokenise";

/** What the text before a value says about it. */
export interface Label {
  /** The name as written, by which a later call may refer to the value. */
  readonly variable?: string;
  readonly parameter?: Parameter;
}

const GIVES = /^(?::=?|=+|[-=]+>|[→⇒])$/;
/** Types and small words, which stand between a name and its value. */
const FILLER =
  /^(?:int|integer|long|number|list|intarray|is|are|be|should|value|new)$|^(?:int|string|number|list)\[|^\[|</i;
/** What a program gave is not what was expected. */
const DISOWNS = /^(?:actual|your|my|wrong|not|실행)$/i;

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

function isFiller(node: Node): boolean {
  return node.kind === "group" || (node.kind === "word" && FILLER.test(node.text));
}

function readLabel(nodes: readonly Node[]): Label[] {
  const name = nodes.findLast((node) => !awaitsValue(node) && !isFiller(node));
  if (!name) return nodes.some((node) => awaitsValue(node) && node.text !== ":") ? [{ parameter: EXPECTED }] : [];
  if (nodes.some((node) => DISOWNS.test(node.text))) return [{}];
  const isVariable = nodes.length === 1 || nodes.some(isAssignment);
  return [{ variable: isVariable ? name.text.replace(/\[.*/, "") : undefined, parameter: parameterCalled(name.text) }];
}

function isAssignment(node: Node | undefined): boolean {
  return isSymbol(node, "=") || isSymbol(node, ":=");
}
