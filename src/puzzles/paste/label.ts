import { EXPECTED, type Name, readName } from "./names";
import { type Node, splitAtCommas } from "./nest";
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
/** What a program gave is not what was expected. */
const DISOWNS =
  /^(?:actual|current|y?our|my|mine|gets?|getting|got|gives|gave|print(?:s|ed)|wrong|not|실행|실제|현재|[내제]가?|[나저]의)$/i;
/** These name the expected answer and the writer's own alike, so the word before them decides. */
const ANSWER = /^(?:ans|answer|답은?)$/i;
const OUTPUT = /^(?:result|output|결[과괏]값?|출력)$/i;
const VOUCHES =
  /^(?:the|its|and|so|but|with|correct|right|true|expected|sample|example|올바른|맞는|정답|기대|예상|예제|예시)$/i;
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
export function readLabels(lead: readonly Node[], value: Value): Label[] {
  if (lead.length === 0 || isSymbol(lead.at(-1), ",") || (lead.length === 1 && isSymbol(lead[0], "/"))) return [];
  if (isReturnHeading(lead, value)) return [{ name: [EXPECTED] }];
  const assignment = lead.findLastIndex(awaitsValue);
  // Whatever is between "=" and a list only makes it: `board = np.array(`.
  const parts = splitAtCommas(value.kind === "list" && assignment !== -1 ? lead.slice(0, assignment + 1) : lead);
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
  const name = readName(word.text);
  if (nodes.some(isAssignment)) return [{ variable: variableIn(word), name }];

  const qualifier = nodes[nodes.indexOf(word) - 1];
  const isOutput = OUTPUT.test(word.text);
  if (qualifier?.kind !== "word")
    return [{ variable: nodes.length === 1 ? variableIn(word) : undefined, name, isOutput }];
  return (isOutput || ANSWER.test(word.text)) && !VOUCHES.test(qualifier.text) ? [{}] : [{ name }];
}

/** The judge heads the answer so. With a number right after it, it is code. */
function isReturnHeading([word, mark, ...rest]: readonly Node[], value: Value): boolean {
  const isHeading = mark ? isSymbol(mark, ":") : value.kind === "number" && value.breaks > 0;
  return /^return$/i.test(word.text) && isHeading && rest.length === 0;
}

export function isAssignment(node: Node | undefined): boolean {
  return isSymbol(node, "=") || isSymbol(node, ":=");
}
