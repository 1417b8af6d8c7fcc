import { limits, tooMany } from "../../limits";
import { quote, type Refusal } from "../../refusal";
import { formatPlace, refusal } from "../place";
import type { Fault, List, Value } from "../values";
import type { Token } from "./tokens";

/** A pair of brackets and what is between them. Its text is the opening one. */
export interface Group extends Omit<Token, "kind"> {
  readonly kind: "group";
  /** The word before a round bracket, or "". */
  readonly callee: string;
  readonly nodes: Node[];
  /** Whether these are braces around statements. */
  isBlock?: boolean;
  /** `readList` keeps its result here, or null if the group is no list. */
  list?: List | Fault | null;
  /** `readExpression` keeps its result here, if the group holds no variable. */
  constant?: Value;
}

export type Node = Token | Group;

const PAIRS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };

/** Refuses an unmatched bracket, except in a comment, which may hold half a statement. There it is only a symbol. */
export function matchBrackets(tokens: readonly Token[]): Node[] {
  const top: Node[] = [];
  const open: Group[] = [];
  const current = (): Node[] => open.at(-1)?.nodes ?? top;
  const undoCommentedGroups = (): void => {
    const unclosed = open.splice(open.findLastIndex(({ commented }) => !commented) + 1);
    for (const { nodes, ...bracket } of unclosed) {
      current().splice(-1, 1, { ...bracket, kind: "symbol" });
      for (const node of nodes) current().push(node);
    }
  };

  for (const token of tokens) {
    if (!token.commented && open.at(-1)?.commented) undoCommentedGroups();
    const innermost = open.at(-1);
    const nodes = current();
    if (is(token, "[", "(", "{")) {
      if (open.length === limits.pasteNesting) {
        throw tooMany(limits.pasteNesting, `brackets inside one another at ${formatPlace(token)}`, "TOO_DEEP");
      }
      const before = nodes.at(-1);
      const callee = token.text === "(" && token.lineBreaks === 0 && before?.kind === "word" ? before.text : "";
      // The new fields come first, because a spread that is added to is several times slower.
      const group: Group = { callee, nodes: [], ...token, kind: "group" };
      open.push(group);
      nodes.push(group);
    } else if (innermost?.commented === token.commented && is(token, PAIRS[innermost.text])) {
      innermost.end = token.end;
      innermost.trailingComment = token.trailingComment;
      open.pop();
    } else {
      // A round bracket that nothing opens may number a list, as in "1)".
      const isAllowed = !is(token, "]", ")", "}") || token.commented || (!innermost && token.text === ")");
      if (isAllowed) nodes.push(token);
      else if (innermost) throw unmatched(token, `does not match ${describe(innermost)}`);
      else throw unmatched(token, "is unmatched: nothing opens it");
    }
  }
  undoCommentedGroups();
  if (open.length === 0) return top;
  throw unmatched(open.pop()!, "is unmatched: nothing closes it");
}

function unmatched(bracket: Node, fault: string): Refusal {
  return refusal("BRACKET", bracket, `The bracket ${describe(bracket)} ${fault}. Was one lost in copying?`);
}

/** Whether a node is one of these words, symbols or brackets. A string that spells one is not. */
export function is(node: Node | undefined, ...texts: readonly string[]): boolean {
  return node !== undefined && node.kind !== "string" && texts.includes(node.text);
}

export function spells(node: Node | undefined, pattern: RegExp): boolean {
  return node !== undefined && node.kind !== "string" && pattern.test(node.text);
}

export function calleeOf(node: Node | undefined): string {
  return node?.kind === "group" ? node.callee : "";
}

export function isComma(node: Node | undefined): boolean {
  return node?.kind === "symbol" && node.text === ",";
}

export function isGroup(node: Node | undefined, bracket: string): node is Group {
  return node?.kind === "group" && node.text === bracket;
}

export function holdsGroup(nodes: readonly Node[]): boolean {
  return nodes.some(({ kind }) => kind === "group");
}

export function isLoneNumber(nodes: readonly Node[]): boolean {
  return nodes.length === 1 && nodes[0].kind === "number";
}

/** Whether live code starts its line after a mark that was dropped, such as "-", "*" or ">". */
export function followsMark({ lineBreaks, column, indent, commented }: Node): boolean {
  return lineBreaks > 0 && column > indent && !commented;
}

export function touches(node: Node | undefined, next: Node | undefined): boolean {
  return node !== undefined && node.end === next?.start;
}

/** Gives the `reverse` of `.reverse()` after the node at `index`. In prose, a space follows the full stop. */
export function memberAfter(nodes: readonly Node[], index: number): Node | undefined {
  const dot = nodes[index + 1];
  const member = nodes[index + 2];
  return is(dot, ".") && member?.kind === "word" && touches(dot, member) ? member : undefined;
}

/** Gives what a group holds, without the comments in it. */
export function contents({ nodes, commented }: Group): readonly Node[] {
  return nodes.filter((node) => node.commented === commented);
}

/** A separator at the end adds no part. */
export function splitAt(nodes: readonly Node[], ...separators: readonly string[]): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (is(node, ...separators)) parts.push([]);
    else parts[parts.length - 1].push(node);
  }
  if (parts[parts.length - 1].length === 0) parts.pop();
  return parts;
}

/** Gives the `board` of `board[5][5]`. */
export function withoutSubscripts({ text }: Node): string {
  return text.split("[", 1)[0];
}

export function describe(node: Node): string {
  return `${quote(calleeOf(node) || node.text)} at ${formatPlace(node)}`;
}

/** Gives some code as it is written, without spaces. */
export function spelling(nodes: readonly Node[]): string {
  const spell = (node: Node): string =>
    node.kind === "group" ? node.text + spelling(node.nodes) + PAIRS[node.text] : node.text;
  return nodes.map(spell).join("");
}
