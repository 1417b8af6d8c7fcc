// Block = heading "{" Statement* "}" | Python heading ":" the lines indented under it | "#if" Statement* "#endif"
import { type Group, is, isGroup, type Node, withoutSubscripts } from "./brackets";
import type { Occurrence } from "./outline";

/** The statements between braces or under a Python heading. A "callback" is a function with no name. */
export interface Block {
  readonly kind: "plain" | "branch" | "function" | "callback";
  readonly parent?: Block;
  readonly depth: number;
  /** The first word of a Python block's heading. The block ends at a line that is indented no further. */
  readonly heading?: Node;
  /** This is its brace or its colon. */
  readonly opener?: Occurrence;
  /** A function has a name, and a callback has not. Either may have parameters. */
  readonly name?: string;
  readonly parameters?: Group;
  /** A function's own names, which are its parameters and the variables that it declares, and their mentions. */
  readonly locals: Map<string, Occurrence[]>;
  /** Whether it is inside the definition of `solution`, or of another function that takes values and is no test. */
  readonly within?: "solution" | "helper";
}

export const SOLUTION = /^sol(?:ution|ve)(?!.*test)/i;
export const BRANCH =
  /^(?:if|elif|else|for|while|do|switch|when|match|case|default|try|catch|except|finally|guard|repeat)$/;
const KEYWORD = /^(?:def|class|object|with|async|fun|func|function|fn|del|global|nonlocal|return|assert|import|from)$/;
const DEFINES_FUNCTION = /^(?:def|function|fun|func|fn|int|long)$/;

export const LONGEST_HEADING = 16;

/** Python indents no deeper. Further headings, such as the cases of a switch on one line, stand side by side. */
const DEEPEST = 100;

export function isKeyword(node: Node | undefined): boolean {
  return node?.kind === "word" && (BRANCH.test(node.text) || KEYWORD.test(node.text));
}

export function isPythonHeading(line: readonly Node[]): boolean {
  return is(line.at(-1), ":") && isKeyword(line[0]) && !is(line[0], "fun", "func", "function", "return", "from");
}

/** Whether a group is braces around statements, since braces also write lists and objects. */
export function isBlock(group: Node, before: Node | undefined, firstOfStatement: Node): boolean {
  if (!isGroup(group, "{")) return false;
  const holds = (...texts: string[]): boolean => group.nodes.some((node) => is(node, ...texts));
  if (holds(";", "=", ":=")) return true;
  const startsLikeData = group.nodes[0]?.kind === "number" || is(group.nodes[0], "{") || is(group.nodes[1], ",", ":");
  if (startsLikeData) return false;
  const hasHeading = is(before, "(", "=>", "->") || (isKeyword(firstOfStatement) && !is(firstOfStatement, "return"));
  return hasHeading || (holds("(") && !holds(",", ":"));
}

/** Whether the group at `index` holds a function's parameters: after a keyword, or before a block. */
export function isParameters(nodes: readonly Node[], index: number): boolean {
  const group = nodes[index];
  if (!isGroup(group, "(") || BRANCH.test(group.callee)) return false;
  const next = nodes[index + 1];
  if (!group.callee) return is(next, "=>", "->") && is(nodes[index + 2], "{");
  if (is(nodes[index - 1], "function", "func")) return true;
  const beforeName = nodes[index - 2];
  if (beforeName?.kind === "word" && DEFINES_FUNCTION.test(beforeName.text)) return true;
  return !is(beforeName, ".", ",", "=") && group.nodes[0]?.kind === "word" && is(next, "{", "throws");
}

/** Makes the block that a brace or a colon opens. */
export function openBlock(opener: Occurrence, outer: Block, heading?: Node): Block {
  const { siblings: nodes, index } = opener;
  const parent = outer.depth < DEEPEST ? outer : outer.parent!;
  const start = Math.max(0, index - LONGEST_HEADING);
  const head = nodes.slice(start, index);
  const block = { parent, depth: parent.depth + 1, heading, opener, locals: new Map(), within: outer.within };
  if (head.some((node) => is(node, "__name__", "class", "object"))) return { kind: "plain", ...block };
  const group = head.findLast((node) => isGroup(node, "("));
  const mayBeFunction = group !== undefined || is(head.at(-1), "=>");
  if (!mayBeFunction || BRANCH.test(nodes[0].text) || is(nodes[0], "with")) return { kind: "branch", ...block };

  const parameters = group && isParameters(nodes, start + head.indexOf(group)) ? group : undefined;
  for (const node of (parameters?.nodes ?? []).flatMap((one) => (one.kind === "group" ? one.nodes : one))) {
    if (node.kind === "word" && !is(node, "self", "cls", "request")) block.locals.set(withoutSubscripts(node), []);
  }
  const isAnonymous = !group || /^(?:|async|func|function)$/.test(group.callee);
  const name = isAnonymous ? head.find((_, at) => is(head[at + 1], "="))?.text : group.callee;
  if (!name) return { kind: "callback", parameters, ...block };
  const mayHoldCases = block.locals.size === 0 || /^main$|test|setup/i.test(name);
  if (!mayHoldCases && block.within !== "solution") block.within = SOLUTION.test(name) ? "solution" : "helper";
  return { kind: "function", name, parameters, ...block };
}

/** Gives the innermost such block around this one, or else the whole text. */
export function enclosing(block: Block, isSuch: (block: Block) => boolean): Block {
  while (block.parent && !isSuch(block)) block = block.parent;
  return block;
}
