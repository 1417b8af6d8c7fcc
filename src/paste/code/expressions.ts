// Expression = Prefix* ( number | string | List | Compound | name Step* | Copy "(" Expression ")" ) CopyMethod*
// Compound   = ( "[" | "(" | "{" | ListMaker "(" | Constructor "(" ) Part ( "," Part )* and its closing bracket
// Part       = ( key ( ":" | "=" ) )? Expression
// Step       = "[" ( number | string | name | ":" number ) "]" | "." name
//
// There are no operators, and no other calls. Anything more is a fault.
import { COPY, indexAfterPrefixes, LIST_MAKER, readList, skipCopies } from "../lists";
import {
  contents,
  type Group,
  holdsGroup,
  is,
  isComma,
  isGroup,
  memberAfter,
  type Node,
  splitAt,
} from "../syntax/brackets";
import { keyStep, type Step } from "../syntax/patterns";
import { listOf, mayChange, notWorkedOut, partlyCommented, tupleOf, unknown, type Value } from "../values";

/** Gives the value of a variable, or of the part of it that `path` names. */
export type LookUp = (word: Node, path: readonly Step[]) => Value;

/** An argument of a call, or an item of a list or a record. */
interface Part {
  readonly key?: Node;
  readonly value: Value;
}

/** These calls only hold their arguments together, as do `Pair(…)`, `pytest.param(…)` and `TestCase(…)`. */
const CONSTRUCTOR = /^(?:[A-Z]\w*|arguments|param|dict|make_(?:pair|tuple))$/;
/** Longer code is not looked into, so that no text is slow to read. Each row of the tallest board may be a variable. */
const LONGEST_COMPOUND = 1000;

export function readExpression(nodes: readonly Node[], lookUp: LookUp): Value {
  const start = indexAfterPrefixes(nodes);
  const operand = nodes[start];
  const { path, end } = readPath(nodes, start);
  const value = readOperand(operand, path, lookUp);
  const isWhole = end === nodes.length - 1 || (value.kind === "fault" && operand.kind === "group");
  return isWhole ? value : notWorkedOut(memberAfter(nodes, end) ?? nodes[end + 1]);
}

/** Reads the steps of `cases[0].board`, and gives the index at which they and any copies end. */
export function readPath(nodes: readonly Node[], start: number): { path: Step[]; end: number } {
  let end = skipCopies(nodes, start);
  if (nodes[start].kind !== "word") return { path: [], end };
  const path = nodes[start].text
    .split(/[[\]]+/)
    .slice(1, -1)
    .map(subscriptStep);
  for (;;) {
    const member = memberAfter(nodes, end);
    const step = member && !isGroup(nodes[end + 3], "(") ? keyStep(member.text) : stepIn(nodes[end + 1]);
    if (!step) return { path, end };
    path.push(step);
    end = skipCopies(nodes, end + (member ? 2 : 1));
  }
}

function stepIn(brackets: Node | undefined): Step | undefined {
  if (!isGroup(brackets, "[")) return undefined;
  const { nodes } = brackets;
  if (nodes.length === 1) return nodes[0].kind === "word" ? subscriptStep(nodes[0].text) : keyStep(nodes[0].text);
  const isSlice = nodes.length === 2 && is(nodes[0], ":") && nodes[1].kind === "number";
  return isSlice ? { kind: "slice", start: 0, end: Number(nodes[1].text) } : undefined;
}

function subscriptStep(text: string): Step {
  return /^\d+$/.test(text) ? keyStep(text) : { kind: "variable", name: text };
}

/** Follows a path into the value of `word`. Only a case may be sliced, since languages differ on other slices. */
export function partOf(whole: Value, path: readonly Step[], word: Node): Value {
  return path.reduce((value: Value, step) => {
    if (value.kind !== "list") return value.kind === "fault" ? value : notWorkedOut(word);
    const { items, keys, shape, place } = value;
    if (step.kind === "slice")
      return shape === "mixed" ? tupleOf(items.slice(step.start, step.end), place) : notWorkedOut(word);
    if (step.kind === "variable") return unknown(notWorkedOut(word));
    const isPosition = /^-?\d+$/.test(step.key) && !keys?.[0];
    const item = isPosition ? items.at(Number(step.key)) : items[keys?.lastIndexOf(step.key) ?? -1];
    return item ?? (shape === "mixed" ? unknown(notWorkedOut(word)) : notWorkedOut(word));
  }, whole);
}

/** Reads the arguments of a call. A spread, such as `*args` or `...args`, gives several. */
export function readArguments(call: Group, most: number, lookUp: LookUp): Part[] {
  if (call.nodes.length > LONGEST_COMPOUND) return [{ value: notWorkedOut(call) }];
  const parts = splitAt(contents(call), ",").slice(0, most);
  return parts.flatMap((nodes) => {
    if (!is(nodes[0], "*", "...")) return readPart(nodes, call, lookUp);
    const { value } = readPart(nodes.slice(1), call, lookUp);
    return value.kind === "list" && !value.keys ? value.items.slice(0, most).map((value) => ({ value })) : { value };
  });
}

function readPart(nodes: readonly Node[], group: Group, lookUp: LookUp): Part {
  const key = nodes[0]?.kind !== "group" && is(nodes[1], "=", ":") ? nodes[0] : undefined;
  const expression = nodes.slice(key ? 2 : 0);
  return { key, value: expression.length > 0 ? readExpression(expression, lookUp) : notWorkedOut(group) };
}

function readOperand(node: Node, path: readonly Step[], lookUp: LookUp): Value {
  // Java writes an empty list as `new int[0]`.
  if (node.kind === "word") return is(node, "int[0]", "String[0]") ? listOf([], node) : lookUp(node, path);
  if (node.kind !== "group") return node.kind === "symbol" ? notWorkedOut(node) : node;
  const literal = literalIn(node);
  if (literal || node.nodes.length > LONGEST_COMPOUND) return literal ?? notWorkedOut(node);

  const isSpread = node.text === "[" && is(contents(node)[0], "...");
  const inside = contents(node).slice(isSpread ? 1 : 0);
  if (inside.length === 0 || node.isBlock) return notWorkedOut(node);
  if (!isSpread && isCompound(node, inside)) return readCompound(node, lookUp);
  if (isSpread || COPY.test(node.callee)) {
    const original = readExpression(inside, lookUp);
    return original.kind === "list" || original.kind === "fault" ? original : notWorkedOut(node);
  }
  if (node.callee) return inside.length === 1 && inside[0].kind === "word" ? mayChange(inside[0]) : notWorkedOut(node);
  return readExpression(inside, lookUp);
}

/** Gives an argument that is written out, or the fault of a broken one. In code, a word in a list is a variable. */
function literalIn(group: Group): Value | undefined {
  const list = readList(group);
  if (list?.kind === "list") return list.shape === "mixed" || list.items[0]?.kind === "word" ? undefined : list;
  const isOfVariables = group.nodes.length <= LONGEST_COMPOUND && contents(group).some(({ kind }) => kind === "word");
  return isOfVariables && !holdsGroup(group.nodes) ? undefined : list;
}

function isCompound({ text, callee }: Group, inside: readonly Node[]): boolean {
  if (text !== "(" || /Of$|^of$|^asList$/.test(callee)) return !COPY.test(callee);
  return inside.some(isComma) && (callee === "" || CONSTRUCTOR.test(callee));
}

/** One that has no variable in it is read only once, however many calls use it. */
function readCompound(group: Group, lookUp: LookUp): Value {
  if (group.constant) return group.constant;
  let isConstant = true;
  const value = readParts(group, (word, path) => {
    isConstant = false;
    return lookUp(word, path);
  });
  if (isConstant) group.constant = value;
  return value;
}

function readParts(group: Group, lookUp: LookUp): Value {
  const written = splitAt(contents(group), ",");
  const parts = written.map((nodes) => readPart(nodes, group, lookUp));
  const items = parts.map(({ value }) => value);
  // A fault in a list of cases refuses only its own case.
  const fault = items.find(({ kind }) => kind === "fault");
  if (fault && !items.some(({ kind }) => kind === "list")) return fault;
  if (parts.some(({ key }) => key)) return { ...tupleOf(items, group), keys: parts.map(({ key }) => key?.text) };

  const list = group.callee && !LIST_MAKER.test(group.callee) ? tupleOf(items, group) : listOf(items, group);
  const commented = group.commented ? [] : group.nodes.filter((node) => node.commented && node.lineBreaks > 0);
  if (list.shape !== "mixed")
    return commented.length > 0 ? partlyCommented(commented[0], "the rest of its list") : list;
  const rows = group.nodes.filter(
    (node) => node.commented !== group.commented && node.kind === "group" && holdsGroup(node.nodes),
  );
  return {
    ...list,
    commentedOut: rows.map((row) => readOperand(row, [], lookUp)).filter(({ kind }) => kind === "list"),
  };
}
