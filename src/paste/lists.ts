// List       = Prefix* ( "[" Items "]" | "{" Items "}" | "(" Items ")" | ListMaker "(" Items ")" | Copy "(" List ")" )
// Items      = the items, with commas between them. Only numbers, lists and bare capitals may do without.
// Item       = number | string | CAPITALS | List
// Prefix     = a type or a qualifier, such as `new int[]`, `std::vector<int>` or `np.`
import { formatPlace, type Reason } from "./place";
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
  spells,
  touches,
} from "./syntax/brackets";
import type { Token } from "./syntax/tokens";
import { type Fault, fault, type List, listOf, partlyCommented } from "./values";

/** These calls write a list, as do `intArrayOf(1, 2)`, `List.of(1, 2)` and `Arrays.asList(1, 2)`. */
export const LIST_MAKER = /(?:(?:[aA]rray|[lL]ist)Of|^of|^asList|^Array|^List)(?:<.*)?$/;

const CONVERSION = String.raw`(?:to\w*|as|mutable|int|array|empty)?(?:array|list|tuple|vec|vector|deque)(?:<.*)?`;
/** These calls give back the same items, as do `np.array`, `toIntArray`, `vector<int>` and `deepcopy`. */
export const COPY = new RegExp(`^(?:${CONVERSION}|deepcopy|copy|copyOf|clone|structuredClone|slice|from|move)$`, "i");

const QUALIFIER = "(?:new|std|self|this|cls|np|numpy|copy|Arrays?|List|Stream|Arguments|pytest|[.&]|::)";
const ARRAY_TYPE = String.raw`(?:int|Integer|long|[Ss]tring|Object)?\[`;
/** These types and qualifiers may stand before a value, as in `new int[]`, `std::vector<int>` and `self.`. */
export const PREFIX = new RegExp(`^${QUALIFIER}$|^${ARRAY_TYPE}|<.`);

const LIST_ADVICE = "A list holds only numbers or only strings in quotes, written out in full.";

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
    const start = indexAfterPrefixes(nodes);
    const only = nodes[start];
    const inner = only.kind === "group" && skipCopies(nodes, start) === nodes.length - 1 ? readList(only) : undefined;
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
      // Python and C++ join two strings that have nothing between them.
      const mayJoin = mayFollowOperator || token.kind === "string";
      const lacksComma = !isItemDue && (mayJoin || (hasCommas && token.lineBreaks === 0));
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

export function indexAfterPrefixes(nodes: readonly Node[]): number {
  return nodes.findIndex((_, index) => index === nodes.length - 1 || !isPrefix(nodes, index));
}

/** A function's name counts as a prefix, because its group knows it as `callee`. */
function isPrefix(nodes: readonly Node[], index: number): boolean {
  const node = nodes[index];
  const next = nodes[index + 1];
  // Go writes a type as `[]struct {…}` or `[]testCase`.
  if (node.kind === "group")
    return is(nodes[index - 1], "struct") || (node.nodes.length === 0 && next?.kind === "word" && touches(node, next));
  const namesBrackets = isGroup(next, "(") || (isGroup(next, "{") && (touches(node, next) || is(node, "struct")));
  return (node.kind === "word" && namesBrackets) || spells(node, PREFIX);
}
