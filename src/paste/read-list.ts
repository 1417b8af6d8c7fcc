import { badInput, quote, type Refusal } from "../refusal";
import { notWorkedOut } from "./expression";
import { type Group, hasCommas, type Node, splitAtCommas } from "./nest";
import { formatPlace } from "./place";
import { isSymbol, type Token } from "./tokenise";
import { hasShape, type List, listOf } from "./value";

/** `intArrayOf(1, 2)`, `List.of(1, 2)`, `Arrays.asList(1, 2)`. */
const LIST_MAKER = /(?:Of|^of|^asList|^Array|^List)(?:<.*)?$/;
/** `Array(5)` and `List(5)` take a length. */
const SIZED = /^(?:Array|List)(?:<.*)?$/;
const COLLECTION = /array|list|vector/i;
/** Marks of an object or a block of code. */
const STATEMENT_MARKS = [":", "=", ";"];

/** The list that a group spells, if it is one and not a call, an object or a block. Refuses a broken list. */
export function readList(group: Group): List | undefined {
  return readRows(group) ?? readFlatList(group);
}

function readRows(group: Group): List | undefined {
  if (!mayBeList(group)) return undefined;
  const rows: List[] = [];
  for (const node of withoutRemarks(group)) {
    if (node.kind === "group") {
      const row = readFlatList(node);
      if (!row) return undefined;
      rows.push(row);
    } else if (!mayStandBetweenRows(node)) {
      return undefined;
    }
  }
  if (isGridOfLetters(rows, group)) {
    throw badInput(`The list at ${formatPlace(group)} gives each letter a string. Write a row as one, such as "ABC".`);
  }
  if (!rows.every((row) => hasShape(row, "numbers"))) return undefined;
  if (rows.length === 0 || (isBare(group) && !hasCommas(group.nodes))) return undefined;
  checkNoneCommentedOut(group);
  return listOf("rows of numbers", rows, group);
}

function readFlatList(group: Group): List | undefined {
  if (group.nodes.length === 0) {
    return group.text !== "(" || COLLECTION.test(group.callee) || LIST_MAKER.test(group.callee)
      ? listOf("empty", [], group)
      : undefined;
  }
  if (!mayBeList(group)) return undefined;

  const nodes = withoutRemarks(group);
  if (nodes.some((node) => node.kind === "group" || isStatementMark(node))) return undefined;
  const first = nodes.find((node) => !isSymbol(node, ","));
  if (!first || !looksLikeData(group, nodes)) return undefined;
  if (nodes.length === 1 && first.kind === "number" && SIZED.test(group.callee)) throw notWorkedOut(group);

  checkNoneCommentedOut(group);
  return listOf(first.kind === "number" ? "numbers" : "strings", readItems(nodes as Token[], first), group);
}

function looksLikeData(group: Group, nodes: readonly Node[]): boolean {
  const isLiteral = ({ kind }: Node): boolean => kind === "number" || kind === "string";
  if (isBare(group)) return hasCommas(nodes) && nodes.every((node) => isLiteral(node) || isSymbol(node, ","));
  if (!hasCommas(nodes)) return isLiteral(nodes[0]) || nodes.every(isPrintedString);
  return splitAtCommas(nodes).some((part) => part.length === 1 && (isLiteral(part[0]) || isPrintedString(part[0])));
}

/** Items are parted by commas or, as NumPy and Go print them, by spaces alone, but not by a mix on one line. */
function readItems(tokens: readonly Token[], first: Node): Token[] {
  const needsCommas = hasCommas(tokens);
  return tokens.filter((token, index) => {
    const itemIsDue = index === 0 || isSymbol(tokens[index - 1], ",");
    if (isSymbol(token, ",") && !itemIsDue) return false;
    if (token.kind !== first.kind || token.kind === "symbol" || (token.kind === "word" && !isPrintedString(token))) {
      throw brokenAt(token, "A list holds only numbers or only strings in quotes, written out in full.");
    }
    if (needsCommas && !itemIsDue && token.breaks === 0) throw brokenAt(token, "Is a comma missing before it?");
    return true;
  });
}

/** A remark on a line of its own is no part of a list that is not itself commented out. */
function withoutRemarks(group: Group): readonly Node[] {
  return group.commented ? group.nodes : group.nodes.filter((node) => !node.commented);
}

function checkNoneCommentedOut(group: Group): void {
  const item = group.nodes.find(
    (node) => node.commented && node.breaks > 0 && node.kind !== "word" && node.kind !== "symbol",
  );
  if (!item || group.commented) return;
  throw badInput(
    `Line ${item.line} is commented out inside the list at ${formatPlace(group)}, so it may or may not belong. ` +
      "Delete the line or its comment mark.",
  );
}

function mayBeList(group: Group): boolean {
  return group.callee === "" || LIST_MAKER.test(group.callee);
}

/** Round brackets alone make a tuple, or only enclose something. */
function isBare(group: Group): boolean {
  return group.text === "(" && group.callee === "";
}

/** Commas, and the words that make a row: `new int[]`, `std::vector<int>`, `List.of`, `vec!`. */
function mayStandBetweenRows({ kind, text }: Token): boolean {
  if (kind === "symbol") return [",", ".", "::", "!"].includes(text);
  return kind === "word" && /^(?:new|std|vec|Arrays)$|[[<]|Of$|^of$|List$|^Array$/.test(text);
}

/** Two such rows in a tuple, or of different lengths, are a storage and its requests. */
function isGridOfLetters(rows: readonly List[], group: Group): boolean {
  const isRowOfLetters = ({ items }: List): boolean =>
    items.length > 0 && items.every((item) => item.kind === "string" && item.text.length === 1);
  if (rows.length === 0 || !rows.every(isRowOfLetters)) return false;
  return rows.length > 2 || (!isBare(group) && rows[0].items.length === rows[rows.length - 1].items.length);
}

function isStatementMark(node: Node): boolean {
  return node.kind === "symbol" && STATEMENT_MARKS.includes(node.text);
}

/** Java and Go print the strings of a list without quotes. */
function isPrintedString({ kind, text }: Node): boolean {
  return kind === "word" && /^[A-Z]+$/.test(text);
}

function brokenAt(token: Token, advice: string): Refusal {
  return badInput(`A list is broken by ${quote(token.text)} at ${formatPlace(token)}. ${advice}`);
}
