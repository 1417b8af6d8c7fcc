import { limits, tooMany } from "../limits";
import { badInput, quote } from "../refusal";
import { formatPlace } from "./place";
import { isSymbol, type Token } from "./tokenise";

/** A pair of brackets and what is between them. Its text and place are those of the opening one. */
export interface Group extends Omit<Token, "kind"> {
  readonly kind: "group";
  /** The word before a round bracket, or "". */
  readonly callee: string;
  readonly nodes: Node[];
}

export type Node = Token | Group;

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };

export function nest(tokens: readonly Token[]): Node[] {
  const top: Node[] = [];
  const open: Group[] = [];
  for (const token of tokens) {
    const innermost = open.at(-1);
    const nodes = innermost?.nodes ?? top;
    if (token.kind === "open") {
      if (open.length === limits.pasteNesting) {
        throw tooMany(limits.pasteNesting, `brackets inside one another at ${formatPlace(token)}`);
      }
      const group = openGroup(token, nodes.at(-1));
      nodes.push(group);
      open.push(group);
    } else if (token.kind !== "close") {
      nodes.push(token);
    } else if (innermost && CLOSERS[innermost.text] === token.text) {
      open.pop();
    } else if (!innermost && token.text === ")" && isNumbering(nodes.at(-1))) {
      nodes.pop();
    } else {
      const fault = innermost ? `does not match ${describe(innermost)}` : "is unmatched: nothing opens it";
      throw badInput(`The bracket ${describe(token)} ${fault}. Was one lost in copying?`);
    }
  }

  const unclosed = open.at(-1);
  if (unclosed)
    throw badInput(`The bracket ${describe(unclosed)} is unmatched: nothing closes it. Was one lost in copying?`);
  return top;
}

export function hasCommas(nodes: readonly Node[]): boolean {
  return nodes.some((node) => isSymbol(node, ","));
}

/** What stands between the commas. A trailing comma adds nothing. */
export function splitAtCommas(nodes: readonly Node[]): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (isSymbol(node, ",")) parts.push([]);
    else parts[parts.length - 1].push(node);
  }
  if (parts[parts.length - 1].length === 0) parts.pop();
  return parts;
}

/** Whether nothing, not even a space, parts a word or a mark from what follows it. */
export function touches(token: Node, next: Node | undefined): boolean {
  return next?.breaks === 0 && token.column + token.text.length === next.column;
}

function openGroup({ text, line, column, breaks, cell, commented }: Token, before: Node | undefined): Group {
  const callee = text === "(" && breaks === 0 && before?.kind === "word" ? before.text : "";
  return { kind: "group", text, line, column, breaks, cell, commented, callee, nodes: [] };
}

/** The "2" of a line that starts with "2)". */
function isNumbering(node: Node | undefined): boolean {
  return node?.kind === "number" && node.breaks > 0;
}

function describe(bracket: Node): string {
  return `${quote(bracket.text)} at ${formatPlace(bracket)}`;
}
