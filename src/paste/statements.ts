import { limits, tooMany } from "../limits";
import { type Assignment, assignmentsIn } from "./assignments";
import { followsMark, type Group, is, isGroup, memberAfter, type Node, spells, withoutSubscripts } from "./brackets";
import type { Use } from "./uses";

/** The statements between braces or under a Python heading. A "callback" is a function with no name. */
export interface Block {
  readonly kind: "plain" | "branch" | "function" | "callback";
  readonly parent?: Block;
  readonly depth: number;
  /** The first word of a Python block's heading. The block ends at a line that is indented no further. */
  readonly heading?: Node;
  /** A function's own names, which are its parameters and the variables that it declares, and their mentions. */
  readonly locals: Map<string, Occurrence[]>;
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

/** A word or a group, at any depth in a statement. */
export interface Occurrence {
  readonly node: Node;
  /** These are the nodes of the group around it, which is its parent, or else those of its statement. */
  readonly siblings: readonly Node[];
  readonly index: number;
  readonly parent?: Occurrence;
  readonly statement: Statement;
  /** This is given where the word is the target of an assignment. */
  expression?: readonly Node[];
  /** `useOf` keeps its result here. */
  use?: Use;
}

export type Call = Occurrence & { readonly node: Group };

export interface Outline {
  /** Those within `solution` or a helper are left out, because they hold no cases. */
  readonly statements: Statement[];
  /** They are in the order of the text, and leave out the parameters of a definition. */
  readonly occurrences: Map<Node, Occurrence>;
}

export const SOLUTION = /^sol(?:ution|ve)(?!.*test)/i;
const BRANCH = /^(?:if|elif|else|for|while|do|switch|when|match|case|default|try|catch|except|finally|guard|repeat)$/;
const KEYWORD = /^(?:def|class|object|with|async|fun|func|function|fn|del|global|nonlocal|return|assert|import|from)$/;
const DEFINES_FUNCTION = /^(?:def|function|fun|func|fn|int|long)$/;

const LONGEST_HEADING = 16;

const PROSE_TOKEN = /^(?!--$)[-\w$ ,.;:?!'"~/\P{ASCII}]+$/u;
/** Python indents no deeper. Further headings, such as the cases of a switch on one line, stand side by side. */
const DEEPEST = 100;

export function outline(nodes: readonly Node[]): Outline {
  const found: Outline = { statements: [], occurrences: new Map() };
  readBlock(nodes, { kind: "plain", depth: 0, locals: new Map() }, found);
  return found;
}

function readBlock(nodes: readonly Node[], outermost: Block, found: Outline): void {
  // Commented-out code has blocks of its own, and does not end those of the live code around it.
  let liveBlock = outermost;
  let latestBlock = outermost;
  const hasDirectives = nodes.some((node) => is(node, "endif"));
  for (const line of splitStatements(nodes)) {
    const first = line[0];
    const above = first.commented && latestBlock.heading?.commented ? latestBlock : liveBlock;
    const block = enclosing(above, (one) => !one.heading || standsUnder(first, one.heading));
    addStatement(line, block, found);

    latestBlock = isPythonHeading(line) ? openBlock(line, line.length - 1, block, first) : block;
    if (!first.commented) liveBlock = latestBlock;
    else if (hasDirectives) liveBlock = afterDirective(first, liveBlock, outermost);
  }
}

/** The lines between `#if` and `#endif` are a branch, although those read as comments. */
function afterDirective(word: Node, block: Block, outermost: Block): Block {
  if (word.column > word.indent + 1) return block;
  const parent = is(word, "elif", "else", "endif") && block !== outermost ? block.parent! : block;
  return is(word, "if", "ifdef", "ifndef", "elif", "else") ? openBlock([word], 1, parent) : parent;
}

/** Under a heading that follows a comment mark or a quotation mark, the indentation starts after the mark. */
function standsUnder(first: Node, heading: Node): boolean {
  return first.lineBreaks === 0 || (heading.column > heading.indent ? first.column : first.indent) > heading.column;
}

function addStatement(nodes: readonly Node[], block: Block, found: Outline): void {
  const statement = { nodes, block, isProse: isProse(nodes), assignments: assignmentsIn(nodes) };
  if (!block.within) found.statements.push(statement);
  if (found.statements.length > limits.pasteStatements) {
    throw tooMany(limits.pasteStatements, "lines and statements outside lists", "TEXT_TOO_LONG");
  }
  addOccurrences(nodes, statement, found);
  for (const { target, expression, isDeclaration } of statement.assignments) {
    const scope = enclosing(block, ({ kind }) => kind === "function" || kind === "callback");
    // In a Python function, any assignment declares its variable, unless that is a field such as `self.board`.
    const isLocal = isDeclaration || (scope.heading && !is(nodes[1], "."));
    if (isLocal && !nodes[0].commented) scope.locals.set(withoutSubscripts(target), []);
    found.occurrences.get(target)!.expression = expression;
  }
}

function isProse(nodes: readonly Node[]): boolean {
  return !isKeyword(nodes[0]) && nodes.every(({ text }, index) => PROSE_TOKEN.test(text) && !memberAfter(nodes, index));
}

/** Records the words and groups of a statement at every depth, and reads the blocks among them. */
function addOccurrences(nodes: readonly Node[], statement: Statement, found: Outline, parent?: Occurrence): void {
  nodes.forEach((node, index) => {
    if (node.kind !== "word" && node.kind !== "group") return;
    if (node.kind === "group" && isBlock(node, nodes[index - 1], nodes[0])) {
      node.isBlock = true;
      readBlock(node.nodes, openBlock(nodes, index, statement.block), found);
    } else if (node.kind === "group" && isParameters(nodes, index)) {
      const defaults = node.nodes.filter((_, at) => is(node.nodes[at - 1], "="));
      addOccurrences(defaults, statement, found);
    } else {
      const occurrence = { node, siblings: nodes, index, parent, statement };
      found.occurrences.set(node, occurrence);
      if (node.kind === "group") addOccurrences(node.nodes, statement, found, occurrence);
    }
  });
}

/** Splits at line ends, semicolons and blocks, unless the statement is plainly unfinished. */
function splitStatements(nodes: readonly Node[]): Node[][] {
  const statements: Node[][] = [];
  // A live statement may go on below a comment, but a commented-out one ends where the comment does.
  let live: Node[] | undefined;
  let commented: Node[] | undefined;
  for (const [index, node] of nodes.entries()) {
    let statement = node.commented ? commented : live;
    const startsLine = node.lineBreaks > 0 || (commented !== undefined && !node.commented);
    if (!statement || !continues(statement, node, nodes[index + 1], startsLine)) {
      statement = [];
      statements.push(statement);
    }
    statement.push(node);
    commented = node.commented ? statement : undefined;
    if (!node.commented) live = statement;
  }
  return statements;
}

function continues(statement: readonly Node[], node: Node, next: Node | undefined, startsLine: boolean): boolean {
  const first = statement[0];
  const last = statement[statement.length - 1];
  if (is(last, ";") || isBlock(last, statement.at(-2), first) || isPythonHeading(statement)) return false;
  if (!startsLine || is(node, ".", "==", "===", "+", "?") || is(last, "=", "=>", "->", "→", "+", "==")) return true;
  const assigns = !followsMark(first) && statement.slice(0, LONGEST_HEADING).some((one) => is(one, "="));
  if (assigns && goesOnWithValue(last, node, next)) return true;
  if (is(last, ":")) return node.kind === "group" || node.kind === "number";
  if (isGroup(node, "{")) return isBlock(node, last, first) && last.kind !== "number";
  // A branch with no braces takes the next line, and so does a doctest's call, whose answer stands there.
  if (!isGroup(last, "(")) return is(last, "else");
  const endsHeading = is(first, "if", "else", "for", "while") && (statement.length <= 3 || BRANCH.test(last.callee));
  return endsHeading || (SOLUTION.test(last.callee) && node.kind === "number");
}

/**
 * A value goes on if the next line starts with an operator, or with what JavaScript takes for a subscript.
 * An operator that looks like Markdown's mark has been dropped, but prose has several words, or a new one.
 */
function goesOnWithValue(last: Node, node: Node, next: Node | undefined): boolean {
  if (is(node, "-", "*", "/", "%", "&", "^", "<<", "!=", "!==") && next?.lineBreaks === 0) return !followsMark(node);
  if (is(node, "[")) return is(next, "=");
  if (node.isNew && node.indent === 1 && spells(node, /^[a-z]{3,}$/) && !is(next, "(")) return false;
  const isOperand = followsMark(node) ? spells(node, /^[\d(a-z]|^Math$/) : spells(node, /^[-+]\d/);
  const isAlone = !next || next.lineBreaks > 0 || spells(next, /^[^\p{L}\d:=[]/u);
  return isOperand && isAlone && (last.kind === "number" || last.kind === "word" || isGroup(last, "("));
}

function isKeyword(node: Node | undefined): boolean {
  return node?.kind === "word" && (BRANCH.test(node.text) || KEYWORD.test(node.text));
}

function isPythonHeading(line: readonly Node[]): boolean {
  return is(line.at(-1), ":") && isKeyword(line[0]) && !is(line[0], "fun", "func", "function", "return", "from");
}

/** Whether a group is braces around statements, since braces also write lists and objects. */
function isBlock(group: Node, before: Node | undefined, firstOfStatement: Node): boolean {
  if (!isGroup(group, "{")) return false;
  const holds = (...texts: string[]): boolean => group.nodes.some((node) => is(node, ...texts));
  if (holds(";", "=", ":=")) return true;
  const startsLikeData = group.nodes[0]?.kind === "number" || is(group.nodes[0], "{") || is(group.nodes[1], ",", ":");
  if (startsLikeData) return false;
  const hasHeading = is(before, "(", "=>", "->") || (isKeyword(firstOfStatement) && !is(firstOfStatement, "return"));
  return hasHeading || (holds("(") && !holds(",", ":"));
}

/** Whether the group at `index` holds a function's parameters: after a keyword, or before a block. */
function isParameters(nodes: readonly Node[], index: number): boolean {
  const group = nodes[index];
  if (!isGroup(group, "(") || BRANCH.test(group.callee)) return false;
  const next = nodes[index + 1];
  if (!group.callee) return is(next, "=>", "->") && is(nodes[index + 2], "{");
  if (is(nodes[index - 1], "function", "func")) return true;
  const beforeName = nodes[index - 2];
  if (beforeName?.kind === "word" && DEFINES_FUNCTION.test(beforeName.text)) return true;
  return !is(beforeName, ".", ",", "=") && group.nodes[0]?.kind === "word" && is(next, "{", "throws");
}

/** Makes the block that the brace or the colon at `index` opens. */
function openBlock(nodes: readonly Node[], index: number, outer: Block, heading?: Node): Block {
  const parent = outer.depth < DEEPEST ? outer : outer.parent!;
  const start = Math.max(0, index - LONGEST_HEADING);
  const head = nodes.slice(start, index);
  const block = { parent, depth: parent.depth + 1, heading, locals: new Map(), within: outer.within };
  if (head.some((node) => is(node, "__name__", "class", "object"))) return { kind: "plain", ...block };
  const group = head.findLast((node) => isGroup(node, "("));
  const mayBeFunction = group !== undefined || is(head.at(-1), "=>");
  if (!mayBeFunction || BRANCH.test(nodes[0].text) || is(nodes[0], "with")) return { kind: "branch", ...block };

  const parameters = group && isParameters(nodes, start + head.indexOf(group)) ? group.nodes : [];
  for (const node of parameters.flatMap((one) => (one.kind === "group" ? one.nodes : one))) {
    if (node.kind === "word" && !is(node, "self", "cls", "request")) block.locals.set(withoutSubscripts(node), []);
  }
  const isAnonymous = !group || /^(?:|async|func|function)$/.test(group.callee);
  const name = isAnonymous ? head.find((_, at) => is(head[at + 1], "="))?.text : group.callee;
  if (!name) return { kind: "callback", ...block };
  const mayHoldCases = block.locals.size === 0 || /^main$|test|setup/i.test(name);
  if (!mayHoldCases && block.within !== "solution") block.within = SOLUTION.test(name) ? "solution" : "helper";
  return { kind: "function", ...block };
}

/** Gives the innermost such block around this one, or else the whole text. */
export function enclosing(block: Block, isSuch: (block: Block) => boolean): Block {
  while (block.parent && !isSuch(block)) block = block.parent;
  return block;
}
