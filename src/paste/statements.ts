import { limits, tooMany } from "../limits";
import { type Assignment, assignmentsIn } from "./assignments";
import { type Group, is, isGroup, memberAfter, type Node, withoutSubscripts } from "./brackets";
import { sketch } from "./sketch";

/** The statements between braces or under a Python heading. A "callback" is a function with no name. */
export interface Block {
  readonly kind: "plain" | "branch" | "function" | "callback";
  readonly parent?: Block;
  readonly depth: number;
  /** The first word of a Python block's heading. The block ends at a line that is indented no further. */
  readonly heading?: Node;
  /** The names that are a function's own: its parameters, and later the variables that it declares. */
  readonly locals: Set<string>;
  /** Whether it is inside the definition of `solution`, or of another function that takes values and is no test. */
  readonly within?: "solution" | "helper";
}

/** A statement of code, a row of a table or a line of prose. */
export interface Statement {
  readonly nodes: readonly Node[];
  readonly block: Block;
  /** Words and punctuation with no keyword, bracket, member or operator can do nothing to a variable. */
  readonly isProse: boolean;
  readonly assignments: readonly Assignment[];
}

/** Where a word or a group stands: between `before` and `after`, at any depth in a statement. */
export interface Occurrence {
  readonly node: Node;
  readonly before?: Node;
  readonly after?: Node;
  /** What is assigned to it here. */
  expression?: readonly Node[];
  readonly statement: Statement;
}

export type Call = Occurrence & { readonly node: Group };

export interface Outline {
  readonly statements: Statement[];
  /** In the order of the text. The parameters of a definition have none. */
  readonly occurrences: Map<Node, Occurrence>;
}

export const SOLUTION = /^sol(?:ution|ve)(?!.*test)/i;
const BRANCH = /^(?:if|elif|else|for|while|do|switch|when|match|case|default|try|catch|except|finally|guard|repeat)$/;
const KEYWORD = /^(?:def|class|object|with|async|fun|func|function|fn|del|global|nonlocal|return|assert|import|from)$/;
const DEFINES = /^(?:def|function|fun|func|fn|int|long)$/;
/** The name in the sketch of a heading such as `int main()` or `const solve = () =>`. */
const FUNCTION_NAME =
  /(?<![\p{L}\w$])([\p{L}\w$]+)(?:=(?:async|function)?\(\)(?:=>)?|(?<!\bfunc|\bfunction)\(\)[^(=]*)$/u;
const PROSE = /^(?!--$)[-\w$ ,.;:?!'"~/\P{ASCII}]+$/u;
/** Python indents no deeper. Further headings, such as the cases of a switch on one line, stand side by side. */
const DEEPEST = 100;

export function outline(nodes: readonly Node[]): Outline {
  const found: Outline = { statements: [], occurrences: new Map() };
  readBlock(nodes, { kind: "plain", depth: 0, locals: new Set() }, found);
  return found;
}

function readBlock(nodes: readonly Node[], outermost: Block, found: Outline): void {
  // Commented-out code has blocks of its own, and does not end those of the code round it.
  let [live, latest] = [outermost, outermost];
  for (const line of splitStatements(nodes)) {
    const [{ commented, lineBreaks, indent, column }] = line;
    // Under a heading that stands after a comment mark or a quotation mark, the indentation starts after the mark.
    const ends = ({ heading: head }: Block): boolean => (head!.column > head!.indent ? column : indent) <= head!.column;
    const above = commented && latest.heading?.commented ? latest : live;
    const block = enclosing(above, (one) => one === outermost || lineBreaks === 0 || !ends(one));

    const isProse = !isKeyword(line[0]) && line.every(({ text }, at) => PROSE.test(text) && !memberAfter(line, at));
    const statement = { nodes: line, block, isProse, assignments: assignmentsIn(line) };
    const isTooMany = !block.within && found.statements.push(statement) > limits.pasteStatements;
    if (isTooMany) throw tooMany(limits.pasteStatements, "lines and statements outside lists");
    visit(line, statement, found);
    for (const { target, expression, isDeclaration } of statement.assignments) {
      const scope = enclosing(block, ({ kind }) => kind === "function" || kind === "callback");
      const isLocal = isDeclaration || (scope.heading && !is(line[1], "."));
      if (isLocal && !commented) scope.locals.add(withoutSubscripts(target));
      found.occurrences.get(target)!.expression = expression;
    }
    const parent = block.depth >= DEEPEST && block !== outermost ? block.parent! : block;
    latest = isPythonHeading(line) ? openBlock(line, line.length - 1, parent, line[0]) : block;
    if (!commented) live = latest;
  }
}

function visit(nodes: readonly Node[], statement: Statement, found: Outline): void {
  for (const [index, node] of nodes.entries()) {
    if (node.kind === "group" && (node.isBlock ||= isBlock(node, nodes[index - 1], nodes[0]))) {
      readBlock(node.nodes, openBlock(nodes, index, statement.block), found);
    } else if (node.kind === "group" && isParameters(nodes, index)) {
      const defaults = node.nodes.filter((_, at) => is(node.nodes[at - 1], "="));
      visit(defaults, statement, found);
    } else if (node.kind === "word" || node.kind === "group") {
      found.occurrences.set(node, { node, before: nodes[index - 1], after: nodes[index + 1], statement });
      if (node.kind === "group") visit(node.nodes, statement, found);
    } else if (node.kind === "string" && is(nodes[index - 1], "f")) {
      // Python runs the calls in a formatted string.
      for (const text of node.text.match(/(?<=\{)\w+(?=[\w.[\]]{0,40}\.\w+\()/g) ?? []) {
        const word: Node = { ...node, kind: "word", text };
        found.occurrences.set(word, { node: word, statement });
      }
    }
  }
}

/** Splits at line ends, semicolons and blocks, unless the statement is plainly unfinished. */
function splitStatements(nodes: readonly Node[]): Node[][] {
  const statements: Node[][] = [];
  let live: Node[] | undefined;
  for (const [index, node] of nodes.entries()) {
    const followsComment = nodes[index - 1]?.commented === true;
    let statement = node.commented ? (followsComment ? statements.at(-1) : undefined) : live;
    const startsLine = node.lineBreaks > 0 || (followsComment && !node.commented);
    if (!statement || !continues(statement, node, startsLine)) statements.push((statement = []));
    if (node.kind === "group") node.isBlock = isBlock(node, statement.at(-1), statement[0]);
    statement.push(node);
    if (!node.commented) live = statement;
  }
  return statements;
}

function continues(statement: readonly Node[], node: Node, startsLine: boolean): boolean {
  const [first, last] = [statement[0], statement[statement.length - 1]];
  if (is(last, ";") || (last.kind === "group" && last.isBlock) || isPythonHeading(statement)) return false;
  if (!startsLine || is(node, ".", "==", "===", "+", "?") || is(last, "=", "=>", "->", "→", "+", "==")) return true;
  if (is(last, ":")) return node.kind === "group" || node.kind === "number";
  if (isGroup(node, "{")) return isBlock(node, last, first) && last.kind !== "number";
  // A branch with no braces takes the next line, and so does a doctest's call, whose answer stands there.
  if (!isGroup(last, "(")) return is(last, "else");
  return is(first, "if", "else", "for", "while") || (SOLUTION.test(last.callee) && node.kind === "number");
}

function isKeyword(node: Node | undefined): boolean {
  return node?.kind === "word" && (BRANCH.test(node.text) || KEYWORD.test(node.text));
}

function isPythonHeading(line: readonly Node[]): boolean {
  return is(line.at(-1), ":") && isKeyword(line[0]) && !is(line[0], "fun", "func", "function", "return", "from");
}

/** Braces also write lists and objects. */
function isBlock(group: Node, before: Node | undefined, first: Node | undefined): boolean {
  if (!isGroup(group, "{")) return false;
  const holds = (...texts: string[]): boolean => group.nodes.some((node) => is(node, ...texts));
  if (holds(";", "=", ":=")) return true;
  if (group.nodes[0]?.kind === "number" || is(group.nodes[0], "{") || is(group.nodes[1], ",", ":")) return false;
  return is(before, "(", "=>", "->") || (isKeyword(first) && !is(first, "return")) || (holds("(") && !holds(",", ":"));
}

/** Whether the group at `index` holds a function's parameters: after a keyword, or before a block. */
function isParameters(nodes: readonly Node[], index: number): boolean {
  const [before, group, next] = [nodes[index - 2], nodes[index], nodes[index + 1]];
  if (!isGroup(group, "(") || BRANCH.test(group.callee)) return false;
  if (!group.callee) return is(next, "=>", "->") && is(nodes[index + 2], "{");
  if (is(nodes[index - 1], "function", "func") || (before?.kind === "word" && DEFINES.test(before.text))) return true;
  return !is(before, ".", ",", "=") && group.nodes[0]?.kind === "word" && is(next, "{", "throws");
}

function openBlock(nodes: readonly Node[], index: number, parent: Block, heading?: Node): Block {
  const start = Math.max(0, index - 16);
  const head = nodes.slice(start, index);
  const text = sketch(head);
  const block = { parent, depth: parent.depth + 1, heading, locals: new Set<string>(), within: parent.within };
  if (/\b(?:__name__|class|object)\b/.test(text)) return { kind: "plain", ...block };
  const group = head.findLast((node) => isGroup(node, "("));
  if (!group || BRANCH.test(nodes[0].text) || is(nodes[0], "with")) return { kind: "branch", ...block };

  const parameters = isParameters(nodes, start + head.indexOf(group)) ? group.nodes : [];
  for (const node of parameters.flatMap((one) => (one.kind === "group" ? one.nodes : one))) {
    if (node.kind === "word" && !is(node, "self", "cls", "request")) block.locals.add(withoutSubscripts(node));
  }
  const name = FUNCTION_NAME.exec(text)?.[1];
  const isPartOfProgram = name && block.locals.size > 0 && block.within !== "solution";
  if (isPartOfProgram && !/^main$|test|setup/i.test(name)) block.within = SOLUTION.test(name) ? "solution" : "helper";
  return { kind: name ? "function" : "callback", ...block };
}

/** The innermost such block round this one, or else the whole text. */
export function enclosing(block: Block, isSuch: (block: Block) => boolean): Block {
  while (block.parent && !isSuch(block)) block = block.parent;
  return block;
}
