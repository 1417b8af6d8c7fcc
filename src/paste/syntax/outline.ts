import { limits, tooMany } from "../../limits";
import type { Use } from "../code/uses";
import { type Assignment, assignmentsIn } from "./assignments";
import { type Block, enclosing, isBlock, isKeyword, isParameters, isPythonHeading, openBlock } from "./blocks";
import { type Group, is, memberAfter, type Node, withoutSubscripts } from "./brackets";
import { splitStatements } from "./statements";

/** A statement of code, a row of a table or a line of prose. */
export interface Statement {
  readonly nodes: readonly Node[];
  readonly block: Block;
  /** Words and punctuation with no keyword, bracket, member or operator can do nothing to a variable. */
  readonly isProse: boolean;
  readonly assignments: readonly Assignment[];
  /** This is the statement before it between the same braces, which may be a decorator. */
  readonly above?: Statement;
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
  assignment?: Assignment;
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

const PROSE_TOKEN = /^(?!--$)[-\w$ ,.;:?!'"~/\P{ASCII}]+$/u;
export function outline(nodes: readonly Node[]): Outline {
  const found: Outline = { statements: [], occurrences: new Map() };
  readBlock(nodes, { kind: "plain", depth: 0, locals: new Map() }, found);
  return found;
}

/** Gives every pair of brackets that is no block and no list of parameters. */
export function callsIn({ occurrences }: Outline): Call[] {
  return [...occurrences.values()].filter((one): one is Call => one.node.kind === "group");
}

function readBlock(nodes: readonly Node[], outermost: Block, found: Outline): void {
  // Commented-out code has blocks of its own, and does not end those of the live code around it.
  let liveBlock = outermost;
  let latestBlock = outermost;
  const hasDirectives = nodes.some((node) => is(node, "endif"));
  let statement: Statement | undefined;
  for (const line of splitStatements(nodes)) {
    const first = line[0];
    const latest = first.commented && latestBlock.heading?.commented ? latestBlock : liveBlock;
    const block = enclosing(latest, (one) => !one.heading || standsUnder(first, one.heading));
    statement = { nodes: line, block, isProse: isProse(line), assignments: assignmentsIn(line), above: statement };
    addStatement(statement, found);

    const index = line.length - 1;
    latestBlock = isPythonHeading(line)
      ? openBlock({ node: line[index], siblings: line, index, statement }, block, first)
      : block;
    if (!first.commented) liveBlock = latestBlock;
    else if (hasDirectives) liveBlock = afterDirective(statement, liveBlock, outermost);
  }
}

/** The lines between `#if` and `#endif` are a branch, although those read as comments. */
function afterDirective(statement: Statement, block: Block, outermost: Block): Block {
  const [word] = statement.nodes;
  if (word.column > word.indent + 1) return block;
  const parent = is(word, "elif", "else", "endif") && block !== outermost ? block.parent! : block;
  return is(word, "if", "ifdef", "ifndef", "elif", "else")
    ? openBlock({ node: word, siblings: [word], index: 0, statement }, parent)
    : parent;
}

/** Under a heading that follows a comment mark or a quotation mark, the indentation starts after the mark. */
function standsUnder(first: Node, heading: Node): boolean {
  return first.lineBreaks === 0 || (heading.column > heading.indent ? first.column : first.indent) > heading.column;
}

function addStatement(statement: Statement, found: Outline): void {
  const { nodes, block } = statement;
  if (!block.within) found.statements.push(statement);
  if (found.statements.length > limits.pasteStatements) {
    throw tooMany(limits.pasteStatements, "lines and statements outside lists", "TEXT_TOO_LONG");
  }
  addOccurrences(nodes, statement, found);
  for (const assignment of statement.assignments) {
    const { target, isDeclaration } = assignment;
    const scope = enclosing(block, ({ kind }) => kind === "function" || kind === "callback");
    // In a Python function, any assignment declares its variable, unless that is a field such as `self.board`.
    const isLocal = isDeclaration || (scope.heading && !is(nodes[1], "."));
    if (isLocal && !nodes[0].commented) scope.locals.set(withoutSubscripts(target), []);
    const occurrence = found.occurrences.get(target);
    if (occurrence) occurrence.assignment = assignment;
  }
}

function isProse(nodes: readonly Node[]): boolean {
  return !isKeyword(nodes[0]) && nodes.every(({ text }, index) => PROSE_TOKEN.test(text) && !memberAfter(nodes, index));
}

/** Records the words and groups of a statement at every depth, and reads the blocks among them. */
function addOccurrences(nodes: readonly Node[], statement: Statement, found: Outline, parent?: Occurrence): void {
  nodes.forEach((node, index) => {
    if (node.kind !== "word" && node.kind !== "group") return;
    const occurrence = { node, siblings: nodes, index, parent, statement };
    if (node.kind === "group" && isBlock(node, nodes[index - 1], nodes[0])) {
      node.isBlock = true;
      readBlock(node.nodes, openBlock(occurrence, statement.block), found);
    } else if (node.kind === "group" && isParameters(nodes, index)) {
      const defaults = node.nodes.filter((_, at) => is(node.nodes[at - 1], "="));
      addOccurrences(defaults, statement, found);
    } else {
      found.occurrences.set(node, occurrence);
      if (node.kind === "group") addOccurrences(node.nodes, statement, found, occurrence);
    }
  });
}
