import { EXPECTED, type Name, namesOutput, readName } from "./names";
import { type Node, splitAtCommas } from "./nest";
import { disowns, isVouchedFor, mayBeWritersOwn } from "./qualifiers";
import { isSymbol } from "./tokenise";
import type { Value } from "./value";

/** What the text before a value says about it. */
export interface Label {
  /** The name as written, by which a later call may refer to the value. */
  readonly variable?: string;
  readonly name?: Name;
  readonly isOutput?: boolean;
}

const GIVES = /^(?::=?|=+|[-=]+>|[→⇒])$/;
/** Types and small words, which stand between a name and its value. */
const FILLER =
  /^(?:int|integer|long|number|list|intarray|is|are|be|should|value|new)$|^(?:int|string|number|list)\[|^\[|</i;
/** What a program calls the answer that it works out. */
const ACCUMULATOR = /^(?:ans|answer|result|output)$/i;
/** Nought, or a stand-in for infinity. */
const FIRST_VALUE = /^(?:0|9{3,}|10{3,}|1e\d+|[\d_]{7,})$/;

/** Whether a value may follow on the next line, as after `moves =`. */
export function awaitsValue(node: Node): boolean {
  return node.kind === "symbol" && GIVES.test(node.text);
}

/**
 * The labels in `lead`, the text between a value and the one before it. There are none for a value that stands
 * bare, and several in `x, y = 1, 2`.
 */
export function readLabels(lead: readonly Node[], value: Value): Label[] {
  if (lead.length === 0 || isSymbol(lead.at(-1), ",") || (lead.length === 1 && isSymbol(lead[0], "/"))) return [];
  if (isReturnHeading(lead, value)) return [{ name: [EXPECTED] }];
  const assignment = lead.findLastIndex(awaitsValue);
  // Whatever is between "=" and a list only makes it: `board = np.array(`.
  const parts = splitAtCommas(value.kind === "list" && assignment !== -1 ? lead.slice(0, assignment + 1) : lead);
  const isTuple = isAssignment(lead[assignment]) && parts.slice(0, -1).every((part) => part.length === 1);
  return (isTuple ? parts : parts.slice(-1)).flatMap((part) => readLabel(part, lead));
}

/** Whether a label and its value only start a count, as `answer = 0` does. */
export function startsCount({ variable = "" }: Label, lead: readonly Node[], value: Node): boolean {
  return FIRST_VALUE.test(value.text) && ACCUMULATOR.test(variable) && isAssignment(lead.at(-1));
}

/** The `board` of `board[5][5]`. */
export function variableIn({ text }: Node): string {
  return text.replace(/\[.*/, "");
}

function isFiller(node: Node): boolean {
  return node.kind === "group" || (node.kind === "word" && FILLER.test(node.text));
}

function readLabel(nodes: readonly Node[], lead: readonly Node[]): Label[] {
  const word = nodes.findLast((node) => !awaitsValue(node) && !isFiller(node));
  if (!word) return nodes.some((node) => awaitsValue(node) && node.text !== ":") ? [{ name: [EXPECTED] }] : [];
  if (nodes.some(disowns)) return [{}];
  const name = readName(word.text);
  if (nodes.some(isAssignment)) return [{ variable: variableIn(word), name }];
  if (mayBeWritersOwn(word, lead)) return [{}];
  const isOutput = namesOutput(word.text) && !isVouchedFor(word, lead);
  return [{ variable: nodes.length === 1 ? variableIn(word) : undefined, name, isOutput }];
}

/** The judge heads the answer so. With a number right after it, it is code. */
function isReturnHeading([word, mark, ...rest]: readonly Node[], value: Value): boolean {
  const isHeading = mark ? isSymbol(mark, ":") : value.kind === "number" && value.breaks > 0;
  return /^return$/i.test(word.text) && isHeading && rest.length === 0;
}

export function isAssignment(node: Node | undefined): boolean {
  return isSymbol(node, "=") || isSymbol(node, ":=");
}
