// LoopHeader = "for" Pattern ( "in" | "of" | ":" | ":=" "range" ) Source
//            | "for" "(" name "=" "0" ";" name "<" Count ";" name "++" ")"
//            | Source ".forEach" ( "(" callback ")" | "{" lambda "}" )
//            | ".each(" Source ")(" title "," callback ")"
import { assignmentsIn } from "../syntax/assignments";
import { calleeOf, contents, type Group, is, isGroup, type Node, spelling, spells, splitAt } from "../syntax/brackets";
import type { Occurrence } from "../syntax/outline";
import { readPattern, readSequence, type Target, withoutDeclarer } from "../syntax/patterns";

/** What a loop goes through. A "numbered" list gives pairs of an index and an item. */
export type Source =
  | { readonly kind: "items" | "numbered" | "indices" | "count"; readonly nodes: readonly Node[] }
  | { readonly kind: "calls"; readonly name: string; readonly parameters: readonly string[] };

export interface LoopHeader {
  readonly targets: readonly Target[];
  /** It has none if its form is not understood. */
  readonly source?: Source;
}

/** Further names are not trusted, so that no text is slow to read. */
export const MOST_TARGETS = 32;

export function sourceOf(
  nodes: readonly Node[] | undefined,
  kind: Exclude<Source["kind"], "calls"> = "items",
): Source | undefined {
  return nodes?.length ? { kind, nodes } : undefined;
}

/** Finds each `for` and each callback among the nodes of one statement or one pair of brackets, the last first. */
export function loopsAmong({ siblings, parent }: Occurrence): LoopHeader[] {
  const headers = siblings.flatMap((node, index) => {
    if (is(node, "for")) return readFor(siblings.slice(index + 1));
    if (!parent || index === 0) return [];
    if (is(node, "=>", "->")) return readCallback(siblings[index - 1], parent);
    return calleeOf(node) === "function" ? readCallback(node, parent) : [];
  });
  return headers.reverse();
}

function readFor(after: readonly Node[]): LoopHeader | [] {
  const [first] = after;
  const hasBrackets = isGroup(first, "(") && first.nodes.some((node) => is(node, "in", "of", ":", ";"));
  const end = after.findIndex(
    (node, index) => is(node, "for", "if") || (index === after.length - 1 && is(node, ":", "{")),
  );
  const header = hasBrackets ? contents(first) : after.slice(0, end === -1 ? undefined : end);
  if (header.some((node) => is(node, ";"))) return readCountedFor(header);

  const sign = header.findIndex((node) => is(node, "in", "of", ":", ":="));
  if (sign === -1) return [];
  const names = withoutDeclarer(header.slice(0, sign));
  const targets = readPattern(is(header[sign], ":") ? names.slice(-1) : names);
  if (is(header[sign], ":=")) {
    return { targets, source: sourceOf(header.slice(sign + 2), names.length > 1 ? "numbered" : "indices") };
  }
  // JavaScript's `for (const i in list)` gives indices. Kotlin's has no declaration, and gives items.
  const givesIndices = is(header[sign], "in") && hasBrackets && is(header[0], "const", "let", "var");
  return { targets, source: sourceOf(header.slice(sign + 1), givesIndices ? "indices" : "items") };
}

function readCountedFor(header: readonly Node[]): LoopHeader | [] {
  const [start, condition = [], step = []] = splitAt(header, ";");
  const [counter, limit] = assignmentsIn(start);
  if (!counter) return [];
  const { target: node, expression } = counter;
  const stepsByOne = ["++", "+=1"].includes(spelling(step).replace(node.text, ""));
  const countsUp = spelling(expression) === "0" && spelling(condition.slice(0, 2)) === `${node.text}<` && stepsByOne;
  // The count may be kept in a second variable, as in `i = 0, n = cases.length; i < n`.
  const count = limit && spelling(condition.slice(2)) === limit.target.text ? limit.expression : condition.slice(2);
  return { targets: [{ node, path: [] }], source: countsUp ? sourceOf(count, "count") : undefined };
}

function readCallback(parameters: Node, { node: call, siblings, index }: Occurrence): LoopHeader {
  const parts = isGroup(parameters, "(") ? parametersIn(parameters) : [[parameters]];
  const table = siblings[index - 1];
  if (isGroup(table, "(") && table.callee === "each") {
    return {
      targets: parts.length === 1 ? readPattern(parts[0]) : readSequence(parts),
      source: sourceOf(contents(table)),
    };
  }
  // A third parameter would be handed the list itself.
  const isForEach = /^(?:forEach|map)$/.test(calleeOf(call)) && parts.length <= 2;
  if (!isForEach) return { targets: readSequence(parts) };
  return {
    targets: readSequence([parts[1] ?? [], parts[0] ?? []]),
    source: sourceOf(receiverOf(siblings, index - 1), "numbered"),
  };
}

/** Reads `cases.forEach { (board, moves) -> … }`, and the same with `it`. */
export function kotlinForEach({ node, siblings, index }: Occurrence): LoopHeader[] {
  if (node.kind !== "group" || !is(siblings[index - 1], "forEach")) return [];
  const pattern: Node = is(node.nodes[1], "->") ? node.nodes[0] : { ...siblings[index - 1], kind: "word", text: "it" };
  return [{ targets: readPattern([pattern]), source: sourceOf(receiverOf(siblings, index - 1)) }];
}

/** Gives what stands before the dot of the method at `index`. */
function receiverOf(nodes: readonly Node[], index: number): readonly Node[] {
  if (!is(nodes[index - 1], ".")) return [];
  const before = nodes.slice(0, index - 1);
  return before.slice(before.findLastIndex((node) => node.kind === "symbol" && !is(node, ".")) + 1);
}

/** Gives the pattern of each parameter, without its type and its default. */
export function parametersIn(group: Group): Node[][] {
  const parts = splitAt(contents(group), ",").filter(([first]) => !is(first, "self", "cls"));
  return parts.slice(0, MOST_TARGETS).map((part) => {
    const [head] = splitAt(part, ":", "=").concat([[]]);
    if (is(head[0], "*", "...")) return head;
    return head.filter((node) => node.kind === "group" || !spells(node, /^\[|^int$|^\W$/)).slice(-1);
  });
}
