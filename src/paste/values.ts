import type { Shape } from "../puzzles/signature";
import type { Refusal } from "../refusal";
import { contents, describe, type Group, is, isGroup, memberAfter, type Node, withoutSubscripts } from "./brackets";
import { formatPlace, type Place, type Reason, refusal } from "./place";
import type { Token } from "./tokens";

export interface List {
  readonly kind: "list";
  /** An empty list could be of anything. A mixed one is no argument, though it may hold some. */
  readonly shape: Exclude<Shape, "number"> | "empty" | "mixed";
  readonly items: readonly (Token | List)[];
  readonly place: Place;
  /** Kept once converted, since every puzzle of a text may refer to the same list. */
  data?: readonly unknown[];
}

/** Stands where a value cannot be read, and refuses only the puzzle that needs it. */
export interface Fault {
  readonly kind: "fault";
  readonly place: Place;
  readonly refusal: () => Refusal;
  /** The value comes from elsewhere, as that of a parameter or a loop's variable does. */
  readonly isUnknown: boolean;
}

/** Numbers stay as text until a puzzle takes them. */
export type Value = Token | List | Fault;

/** Gives the value of a variable, or of the part of it that the subscripts and fields in `path` name. */
export type LookUp = (word: Node, path: readonly string[]) => Value;

/** Calls that write a list, such as `intArrayOf(1, 2)`, `List.of(1, 2)` and `Arrays.asList(1, 2)`. */
const LIST_MAKER = /(?:(?:[aA]rray|[lL]ist)Of|^of|^asList|^Array|^List)(?:<.*)?$/;
/** Calls that give back the same items, such as `np.array`, `toIntArray`, `vector<int>` and `deepcopy`. */
const COPY =
  /^(?:to\w*|as|mutable|int|array|empty)?(?:array|list|tuple|vec|vector|deque)(?:<.*)?$|^(?:deepcopy|copy|copyOf|clone|structuredClone|slice|from|move)$/i;
/** The types and qualifiers that may stand before a value, as in `new int[]`, `std::vector<int>` and `self.`. */
export const PREFIX =
  /^(?:new|std|vec|self|this|cls|np|numpy|copy|Arrays?|List|[.!&]|::)$|^(?:int|Integer|long|[Ss]tring|)\[|<./;

const LIST_ADVICE = "A list holds only numbers or only strings in quotes, written out in full.";
const NUMBER_ADVICE = "Write a whole number from -2147483648 to 2147483647 in digits.";
const WRITE_IT_OUT = "Write each value out in full, as in solution([[0,1],[2,1]], [2,2]).";

export function placeOf(value: Value): Place {
  return "place" in value ? value.place : value;
}

export function listOf(items: readonly (Token | List)[], place: Place): List {
  const allAre = (shape: Shape): boolean => items.every((item) => hasShape(item, shape));
  const isText = items.every(({ kind }) => kind === "string" || kind === "word" || kind === "symbol");
  const filled = allAre("number") ? "numbers" : isText ? "strings" : allAre("numbers") ? "rows of numbers" : "mixed";
  return { kind: "list", shape: items.length === 0 ? "empty" : filled, items, place, data: undefined };
}

export function hasShape(value: Value, shape: Shape): boolean {
  if (value.kind !== "list") return value.kind === shape;
  return value.shape === shape || (value.shape === "empty" && (shape === "numbers" || shape === "strings"));
}

/** Reads a whole expression: a literal, a variable, or a copy of either. Anything more is a fault. */
export function readExpression(nodes: readonly Node[], lookUp: LookUp): Value {
  let index = nodes.findIndex((_, at) => at === nodes.length - 1 || !isPrefix(nodes, at));
  const first = nodes[index];
  const path = first.text.split(/[[\]]+/).slice(1, -1);
  for (index = skipCopies(nodes, index); first.kind === "word"; index = skipCopies(nodes, index)) {
    const [next, member] = [nodes[index + 1], memberAfter(nodes, index)];
    const step = isGroup(next, "[") && next.nodes.length === 1 ? next.nodes[0] : member;
    if (!step || (member && isGroup(nodes[index + 3], "("))) break;
    path.push(step.text);
    index += member ? 2 : 1;
  }
  const value = readOperand(first, path, lookUp);
  const isWhole = index === nodes.length - 1 || (value.kind === "fault" && first.kind === "group");
  return isWhole ? value : notWorkedOut(memberAfter(nodes, index) ?? nodes[index + 1]);
}

/** The index at which any `.toIntArray()`, `.copy()` or `[:]` after the node at `index` ends. */
export function skipCopies(nodes: readonly Node[], index: number): number {
  for (;;) {
    const [next, member, call] = [nodes[index + 1], memberAfter(nodes, index), nodes[index + 3]];
    if (member && COPY.test(member.text) && isGroup(call, "(") && call.nodes.length === 0) index += 3;
    else if (isGroup(next, "[") && next.nodes.length === 1 && is(next.nodes[0], ":")) index++;
    else return index;
  }
}

function isPrefix(nodes: readonly Node[], index: number): boolean {
  const [{ kind, text }, next] = [nodes[index], nodes[index + 1]];
  return (kind === "word" && isGroup(next, "(")) || (kind !== "string" && kind !== "group" && PREFIX.test(text));
}

function readOperand(node: Node, path: readonly string[], lookUp: LookUp): Value {
  if (node.kind === "word") return /^(?:int|String)\[0\]$/.test(node.text) ? listOf([], node) : lookUp(node, path);
  if (node.kind !== "group") return node.kind === "symbol" ? notWorkedOut(node) : node;
  const [list, nodes] = [readList(node), contents(node)];
  if (list) return list;
  const isSpread = node.text === "[" && is(nodes[0], "...");
  const isCopy = isSpread || COPY.test(node.callee);
  if (nodes.length <= Number(isSpread)) return notWorkedOut(node);
  if (!isCopy && node.callee && nodes.length === 1 && nodes[0].kind === "word") return mayChange(nodes[0]);
  if (!isCopy && (node.callee || node.text !== "(")) return notWorkedOut(node);
  const value = readExpression(nodes.slice(Number(isSpread)), lookUp);
  return isCopy && value.kind !== "list" && value.kind !== "fault" ? notWorkedOut(node) : value;
}

/** The list that a group writes out, or its fault if it is a broken one. A call, an object or a block gives nothing. */
export function readList(group: Group): List | Fault | undefined {
  if (group.list === undefined && !group.isBlock) group.list = readNewList(group) ?? null;
  return group.list ?? undefined;
}

function readNewList(group: Group): List | Fault | undefined {
  const [{ callee, text }, nodes] = [group, contents(group)];
  const isMaker = LIST_MAKER.test(callee);
  if (callee && !isMaker && !COPY.test(callee)) return undefined;
  if (nodes.length === 0) return text !== "(" || /array|list|vector/i.test(callee) ? listOf([], group) : undefined;
  const isNested = nodes.some(({ kind }) => kind === "group");
  // Round brackets with no comma only enclose something, and `Array(5)` takes a length.
  if (text === "(" && (!isMaker || /^(?:Array|List)\b/.test(callee)) && !nodes.some((node) => is(node, ","))) {
    const inner = isNested ? readExpression(nodes, notWorkedOut) : undefined;
    return inner?.kind === "list" ? inner : undefined;
  }
  if (callee && !isMaker) return undefined;

  const list = isNested ? readNestedList(group, nodes) : readFlatList(group, nodes as Token[]);
  const comments = list?.kind === "list" && list.shape !== "mixed" && nodes !== group.nodes ? group.nodes : [];
  const item = comments.find(({ commented, lineBreaks, kind }) => commented && lineBreaks && !/word|symbol/.test(kind));
  return item ? partlyCommented(item, `the rest of the list at ${formatPlace(group)}`) : list;
}

function readNestedList(group: Group, nodes: readonly Node[]): List | undefined {
  const items: (Token | List)[] = [];
  for (const [index, node] of nodes.entries()) {
    if (is(node, ",") || isPrefix(nodes, index)) continue;
    const item = node.kind === "group" ? readList(node) : node;
    if (!item || item.kind === "word" || item.kind === "symbol" || item.kind === "fault") return undefined;
    items.push(item);
  }
  return listOf(items, group);
}

/** Items are parted by commas or, as NumPy and Go print them, by spaces alone, but not by a mix on one line. */
function readFlatList(group: Group, tokens: readonly Token[]): List | Fault | undefined {
  const isLiteral = ({ kind }: Token): boolean => kind === "number" || kind === "string";
  // Java and Go print the strings of a list without quotes.
  const isItem = (token: Token): boolean => isLiteral(token) || (token.kind === "word" && /^[A-Z]+$/.test(token.text));
  const items = tokens.filter((token) => !is(token, ","));
  const hasCommas = items.length < tokens.length;
  if (items.length === 0 || items.some((token) => token.kind === "symbol" && /^[:=;]$/.test(token.text))) return;
  if (group.text === "(" && !group.callee && !items.every(isLiteral)) return;
  const isAlone = (token: Token, index: number): boolean =>
    isItem(token) && [tokens[index - 1], tokens[index + 1]].every((next) => !next || is(next, ","));
  if (!items.every(isItem) && !(hasCommas ? tokens.some(isAlone) : isLiteral(tokens[0]))) return;

  const broken = (at: Token, advice: string): Fault =>
    fault("SYNTAX", at, () => `A list is broken by ${describe(at)}. ${advice}`);
  for (const [index, token] of tokens.entries()) {
    const isDue = index === 0 || is(tokens[index - 1], ",");
    if (!isDue && is(token, ",")) continue;
    if (token.kind !== items[0].kind || !isItem(token)) return broken(token, LIST_ADVICE);
    if (hasCommas && !isDue && token.lineBreaks === 0) return broken(token, "Is a comma missing before it?");
  }
  return listOf(items, group);
}

function fault(reason: Reason, place: Place, message: () => string): Fault {
  return { kind: "fault", place, isUnknown: false, refusal: () => refusal(reason, place, message()) };
}

export function notWorkedOut(code: Node): Fault {
  return neverRun(code, () => `so ${describe(code)} cannot be worked out`);
}

export function mayChange(word: Node): Fault {
  return neverRun(word, () => `and its code may change ${describe({ ...word, text: withoutSubscripts(word) })}`);
}

function neverRun(code: Node, outcome: () => string): Fault {
  return fault("UNREADABLE_VALUE", code, () => `The text is never run, ${outcome()}. ${WRITE_IT_OUT}`);
}

export function partlyCommented(node: Node, rest: string): Fault {
  const doubt = `Line ${node.line} is commented out and ${rest} is not, so it may or may not belong.`;
  return fault("AMBIGUOUS", node, () => `${doubt} Delete the line or its comment mark.`);
}

export function toData(value: Value): unknown {
  if (value.kind === "fault") throw value.refusal();
  if (value.kind !== "list") return value.kind === "number" ? toInteger(value) : value.text;
  return (value.data ??= value.items.map(toData));
}

export function toInteger(token: Token): number {
  const number = /^[-+]?\d{1,10}$/.test(token.text) ? Number(token.text) : NaN;
  if ((number | 0) === number) return number | 0;
  throw refusal("UNREADABLE_VALUE", token, `Cannot use ${describe(token)}. ${NUMBER_ADVICE}`);
}

export function describeValue(value: Value): string {
  return "place" in value ? `the list at ${formatPlace(value.place)}` : describe(value);
}
