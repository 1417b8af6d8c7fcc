import type { Shape } from "../puzzles/signature";
import type { Refusal } from "../refusal";
import {
  contents,
  describe,
  followsMark,
  type Group,
  holdsGroup,
  is,
  isComma,
  isGroup,
  memberAfter,
  type Node,
  withoutSubscripts,
} from "./brackets";
import { formatPlace, type Place, type Reason, refusal } from "./place";
import type { Token } from "./tokens";

export interface List {
  readonly kind: "list";
  /** An empty list could be of anything. A mixed one is no argument, though it may hold some. */
  readonly shape: Exclude<Shape, "number"> | "empty" | "mixed";
  readonly items: readonly (Token | List)[];
  readonly place: Place;
  /** `toData` keeps its result here, since every puzzle of a text may refer to the same list. */
  data?: readonly unknown[];
}

/** A fault stands where a value cannot be read, and refuses only the puzzle that needs it. */
export interface Fault {
  readonly kind: "fault";
  readonly place: Place;
  readonly refusal: () => Refusal;
  /** The value comes from elsewhere, as that of a parameter or a loop's variable does. */
  readonly isUnknown?: boolean;
}

/** Numbers stay as text until a puzzle takes them. */
export type Value = Token | List | Fault;

/** Gives the value of a variable, or of the part of it that the subscripts and fields in `path` name. */
export type LookUp = (word: Node, path: readonly string[]) => Value;

/** These calls write a list, as do `intArrayOf(1, 2)`, `List.of(1, 2)` and `Arrays.asList(1, 2)`. */
const LIST_MAKER = /(?:(?:[aA]rray|[lL]ist)Of|^of|^asList|^Array|^List)(?:<.*)?$/;

const CONVERSION = String.raw`(?:to\w*|as|mutable|int|array|empty)?(?:array|list|tuple|vec|vector|deque)(?:<.*)?`;
/** These calls give back the same items, as do `np.array`, `toIntArray`, `vector<int>` and `deepcopy`. */
const COPY = new RegExp(`^(?:${CONVERSION}|deepcopy|copy|copyOf|clone|structuredClone|slice|from|move)$`, "i");

const QUALIFIER = "(?:new|std|vec|self|this|cls|np|numpy|copy|Arrays?|List|[.!&]|::)";
const ARRAY_TYPE = String.raw`(?:int|Integer|long|[Ss]tring)?\[`;
/** These types and qualifiers may stand before a value, as in `new int[]`, `std::vector<int>` and `self.`. */
export const PREFIX = new RegExp(`^${QUALIFIER}$|^${ARRAY_TYPE}|<.`);

const LIST_ADVICE = "A list holds only numbers or only strings in quotes, written out in full.";
const NUMBER_ADVICE = "Write a whole number from -2147483648 to 2147483647 in digits.";
const WRITE_IT_OUT = "Write each value out in full, as in solution([[0,1],[2,1]], [2,2]).";

export function placeOf(value: Value): Place {
  return "place" in value ? value.place : value;
}

export function listOf(items: readonly (Token | List)[], place: Place): List {
  return { kind: "list", shape: shapeOf(items), items, place };
}

function shapeOf(items: readonly (Token | List)[]): List["shape"] {
  if (items.length === 0) return "empty";
  if (items.every(({ kind }) => kind === "number")) return "numbers";
  if (items.every(({ kind }) => kind !== "number" && kind !== "list")) return "strings";
  return items.every((item) => hasShape(item, "numbers")) ? "rows of numbers" : "mixed";
}

export function hasShape(value: Value, shape: Shape): boolean {
  if (value.kind !== "list") return value.kind === shape;
  return value.shape === shape || (value.shape === "empty" && (shape === "numbers" || shape === "strings"));
}

/** Reads a whole expression: a literal, a variable, or a copy of either. Anything more is a fault. */
export function readExpression(nodes: readonly Node[], lookUp: LookUp): Value {
  const start = nodes.findIndex((_, index) => index === nodes.length - 1 || !isPrefix(nodes, index));
  const operand = nodes[start];
  const { path, end } = readPath(nodes, start);
  const value = readOperand(operand, path, lookUp);
  const isWhole = end === nodes.length - 1 || (value.kind === "fault" && operand.kind === "group");
  return isWhole ? value : notWorkedOut(memberAfter(nodes, end) ?? nodes[end + 1]);
}

/** Reads the subscripts and fields of `cases[0].board`, and gives the index at which they and any copies end. */
function readPath(nodes: readonly Node[], start: number): { path: string[]; end: number } {
  let end = skipCopies(nodes, start);
  if (nodes[start].kind !== "word") return { path: [], end };
  const path = nodes[start].text.split(/[[\]]+/).slice(1, -1);
  for (;;) {
    const next = nodes[end + 1];
    const member = memberAfter(nodes, end);
    const step = isGroup(next, "[") && next.nodes.length === 1 ? next.nodes[0] : member;
    const isMethod = member && isGroup(nodes[end + 3], "(");
    if (!step || isMethod) return { path, end };
    path.push(step.text);
    end = skipCopies(nodes, end + (member ? 2 : 1));
  }
}

/** Gives the index at which any `.toIntArray()`, `.copy()` or `[:]` after the node at `index` ends. */
export function skipCopies(nodes: readonly Node[], index: number): number {
  for (;;) {
    const next = nodes[index + 1];
    if (memberAfter(nodes, index) && isCopyMethod(nodes[index + 3])) index += 3;
    else if (isGroup(next, "[") && next.nodes.length === 1 && is(next.nodes[0], ":")) index++;
    else return index;
  }
}

export function isCopyMethod(call: Node | undefined): boolean {
  return isGroup(call, "(") && call.nodes.length === 0 && COPY.test(call.callee);
}

/** A function's name counts as a prefix, because its group knows it as `callee`. */
function isPrefix(nodes: readonly Node[], index: number): boolean {
  const { kind, text } = nodes[index];
  if (kind === "word" && isGroup(nodes[index + 1], "(")) return true;
  return (kind === "word" || kind === "symbol") && PREFIX.test(text);
}

function readOperand(node: Node, path: readonly string[], lookUp: LookUp): Value {
  // Java writes an empty list as `new int[0]`.
  if (node.kind === "word") return is(node, "int[0]", "String[0]") ? listOf([], node) : lookUp(node, path);
  if (node.kind !== "group") return node.kind === "symbol" ? notWorkedOut(node) : node;
  const list = readList(node);
  if (list) return list;

  const isSpread = node.text === "[" && is(contents(node)[0], "...");
  const inside = contents(node).slice(isSpread ? 1 : 0);
  if (inside.length === 0) return notWorkedOut(node);
  if (isSpread || COPY.test(node.callee)) {
    const original = readExpression(inside, lookUp);
    return original.kind === "list" || original.kind === "fault" ? original : notWorkedOut(node);
  }
  if (node.callee) return inside.length === 1 && inside[0].kind === "word" ? mayChange(inside[0]) : notWorkedOut(node);
  return node.text === "(" ? readExpression(inside, lookUp) : notWorkedOut(node);
}

/** Gives the list that a group writes out, or the fault of a broken one. A call, an object or a block gives nothing. */
export function readList(group: Group): List | Fault | undefined {
  if (group.list === undefined && !group.isBlock) group.list = parseList(group) ?? null;
  return group.list ?? undefined;
}

function parseList(group: Group): List | Fault | undefined {
  const { callee, text } = group;
  const isMaker = LIST_MAKER.test(callee);
  if (callee && !isMaker && !COPY.test(callee)) return undefined;
  const nodes = contents(group);
  if (nodes.length === 0) return text !== "(" || /array|list|vector/i.test(callee) ? listOf([], group) : undefined;
  const isNested = holdsGroup(nodes);
  // Round brackets with no comma only enclose something, and `Array(5)` takes a length.
  const needsComma = text === "(" && (!isMaker || /^(?:Array|List)\b/.test(callee));
  if (needsComma && !nodes.some(isComma)) {
    const inner = isNested ? readExpression(nodes, notWorkedOut) : undefined;
    return inner?.kind === "list" ? inner : undefined;
  }
  if (callee && !isMaker) return undefined;

  const list = isNested ? readNestedList(group, nodes) : readFlatList(group, nodes as Token[]);
  // A commented-out line may belong to an argument. In a list of cases, it is a case of its own.
  const mayLackLine = list?.kind === "list" && list.shape !== "mixed" && !group.commented;
  const commentedItem = mayLackLine && group.nodes.find(isCommentedItem);
  return commentedItem ? partlyCommented(commentedItem, `the rest of the list at ${formatPlace(group)}`) : list;
}

function isCommentedItem({ commented, lineBreaks, kind }: Node): boolean {
  return commented && lineBreaks > 0 && kind !== "word" && kind !== "symbol";
}

function readNestedList(group: Group, nodes: readonly Node[]): List | undefined {
  const items: (Token | List)[] = [];
  for (const [index, node] of nodes.entries()) {
    if (isComma(node) || isPrefix(nodes, index)) continue;
    const item = node.kind === "group" ? readList(node) : node;
    if (!item || item.kind === "word" || item.kind === "symbol" || item.kind === "fault") return undefined;
    items.push(item);
  }
  return listOf(items, group);
}

/** Items are separated by commas or, as NumPy and Go print them, by spaces alone, but not by a mix on one line. */
function readFlatList(group: Group, tokens: readonly Token[]): List | Fault | undefined {
  const items = tokens.filter((token) => !isComma(token));
  if (!isMeantAsList(group, tokens, items)) return undefined;
  const hasCommas = items.length < tokens.length;
  const isSpaced = !hasCommas && items[1]?.lineBreaks === 0;
  let isItemDue = true;
  for (const token of tokens) {
    if (isItemDue || !isComma(token)) {
      const mayFollowOperator = (followsMark(token) && !isSpaced) || token.text.startsWith("+");
      const lacksComma = !isItemDue && (mayFollowOperator || (hasCommas && token.lineBreaks === 0));
      if (isComma(token)) return brokenList("COMMA", token, "Is an item missing before it?");
      if (token.kind !== items[0].kind || !isItem(token)) return brokenList("ITEM", token, LIST_ADVICE);
      if (lacksComma) return brokenList("COMMA", token, "Is a comma missing before it?");
    }
    isItemDue = isComma(token);
  }
  return listOf(items, group);
}

/** Tells a list, even one with a slip in it, from an object, a slice or a remark in brackets. */
function isMeantAsList(group: Group, tokens: readonly Token[], items: readonly Token[]): boolean {
  if (items.length === 0 || items.some((item) => is(item, ":", "=", ";"))) return false;
  if (group.text === "(" && !group.callee) return items.every(isLiteral);
  if (items.every(isItem)) return true;
  if (items.length === tokens.length) return isLiteral(tokens[0]);
  const endsItem = (neighbour: Token | undefined): boolean => !neighbour || isComma(neighbour);
  return tokens.some((token, index) => isItem(token) && endsItem(tokens[index - 1]) && endsItem(tokens[index + 1]));
}

function isLiteral({ kind }: Token): boolean {
  return kind === "number" || kind === "string";
}

/** Java and Go print the strings of a list without quotes. */
function isItem(token: Token): boolean {
  return isLiteral(token) || /^[A-Z]+$/.test(token.text);
}

function brokenList(reason: Reason, token: Token, advice: string): Fault {
  return fault(reason, token, `A list is broken by ${describe(token)}. ${advice}`);
}

/** The refusal is made only when it is needed, because most faults are in code that no puzzle uses. */
export function fault(reason: Reason, place: Place, message: string): Fault {
  return { kind: "fault", place, refusal: () => refusal(reason, place, message) };
}

export function notWorkedOut(code: Node): Fault {
  return neverRun(code, `so ${describe(code)} cannot be worked out`);
}

export function mayChange(word: Node): Fault {
  return neverRun(word, `and its code may change ${describe({ ...word, text: withoutSubscripts(word) })}`);
}

function neverRun(code: Node, outcome: string): Fault {
  return fault("UNREADABLE_VALUE", code, `The text is never run, ${outcome}. ${WRITE_IT_OUT}`);
}

export function partlyCommented(node: Node, rest: string): Fault {
  const doubt = `Line ${node.line} is commented out and ${rest} is not, so it may or may not belong.`;
  return fault("AMBIGUOUS", node, `${doubt} Delete the line or its comment mark.`);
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
