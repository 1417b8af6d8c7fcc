// Finds what gives a name its values, when that is no assignment:
//
// Loop = "for" Pattern ( "in" | "of" | ":" | ":=" "range" ) Source
//      | "for" "(" name "=" "0" ";" name "<" Count ";" name "++" ")"
//      | Source ".forEach" ( "(" callback ")" | "{" lambda "}" )
//      | ".each(" Source ")(" title "," callback ")"                   Jest
//      | "@parametrize(" names "," Source ")" function                 pytest
//      | "@fixture(params=" Source ")" function, and a test that names it
//      | "@MethodSource(" name ")" function                            JUnit
//      | a function, which goes round once for each of its calls
import { parametrizedNames } from "../labels";
import { assignmentsIn } from "../syntax/assignments";
import { type Block, enclosing } from "../syntax/blocks";
import { calleeOf, contents, type Group, is, isGroup, type Node, spelling, spells, splitAt } from "../syntax/brackets";
import type { Occurrence, Outline, Statement } from "../syntax/outline";
import { keyStep, readPattern, readSequence, type Step, type Target, withoutDeclarer } from "../syntax/patterns";
import { MOST_NODES } from "./operands";

/** What a loop goes through. A "numbered" list gives pairs of an index and an item. */
export type Source =
  | { readonly kind: "items" | "numbered" | "indices" | "count"; readonly nodes: readonly Node[] }
  | { readonly kind: "calls"; readonly name: string; readonly parameters: readonly string[] };

export interface Loop {
  /** The names are the loop's in this statement and in the blocks that it opens. */
  readonly statement: Statement;
  readonly targets: readonly Target[];
  /** It has none if its form is not understood. */
  readonly source?: Source;
}

export interface Binding {
  readonly loop: Loop;
  readonly target: Target;
}

/** Further names are not trusted, so that no text is slow to read. */
const MOST_TARGETS = 32;
const MOST_DECORATORS = 8;

export class Loops {
  private readonly found = new Map<Block | readonly Node[], Loop[]>();
  /** What each function that does nothing but return gives back, by its name. */
  private readonly providers = new Map<string, Statement>();

  constructor({ statements }: Outline) {
    for (const statement of statements) {
      const { nodes, block, above } = statement;
      if (block.name && is(nodes[0], "return") && above?.block !== block) this.providers.set(block.name, statement);
    }
  }

  /** Gives the innermost loop around an occurrence that has a name among its own. */
  binding(name: string, occurrence: Occurrence): Binding | undefined {
    for (const loop of this.around(occurrence)) {
      const target = loop.targets.find(({ node }) => node.text === name);
      if (target) return { loop, target };
    }
    return undefined;
  }

  private *around(occurrence: Occurrence): Generator<Loop> {
    let { block } = occurrence.statement;
    for (let inner: Occurrence | undefined = occurrence; inner; block = block.parent ?? block) {
      for (let one: Occurrence | undefined = inner; one; one = one.parent)
        yield* this.once(one.siblings, one, loopsAmong);
      inner = block.opener;
      if (inner) yield* this.once(block, inner, (opener) => this.loopsOfBlock(block, opener));
    }
  }

  private once(key: Block | readonly Node[], at: Occurrence, find: (at: Occurrence) => Loop[]): Loop[] {
    if (!this.found.has(key)) {
      const loops = at.siblings.length > MOST_NODES ? [] : find(at);
      this.found.set(
        key,
        loops.map((loop) => ({ ...loop, targets: loop.targets.slice(0, MOST_TARGETS) })),
      );
    }
    return this.found.get(key)!;
  }

  private loopsOfBlock({ name, parameters }: Block, opener: Occurrence): Loop[] {
    const { statement } = opener;
    if (!name) return kotlinForEach(opener);
    const parts = parameters ? parametersIn(parameters) : [];
    const targets = readSequence(parts);
    const calls: Source = { kind: "calls", name, parameters: parts.map((part) => part[0]?.text) };
    const given = decoratorsOf(statement).flatMap((decorator) => this.loopOfDecorator(decorator, name, targets) ?? []);
    const fixtures = targets.flatMap(({ node }) => this.loopOfFixture(node) ?? []);
    return [...given, ...fixtures, { targets, source: calls }].map((loop) => ({ ...loop, statement }));
  }

  private loopOfDecorator(decorator: Group, name: string, targets: Target[]): Omit<Loop, "statement"> | undefined {
    const [first, list] = splitAt(contents(decorator), ",");
    if (decorator.callee === "MethodSource")
      return { targets, source: items(this.returnedBy(first?.[0]?.text ?? name)) };
    const titles = parametrizedNames(decorator);
    if (!titles) return undefined;
    const named = targets.filter(({ node }) => titles.includes(node.text));
    const pathTo = ({ text }: Node): Step[] => (titles.length === 1 ? [] : [keyStep(titles.indexOf(text))]);
    return { targets: named.map(({ node }) => ({ node, path: pathTo(node) })), source: items(list) };
  }

  private loopOfFixture(parameter: Node): Omit<Loop, "statement"> | undefined {
    const definition = this.providers.get(parameter.text)?.block.opener?.statement;
    const fixture = definition && decoratorsOf(definition).find(({ callee }) => callee === "fixture");
    if (!fixture || spelling(this.returnedBy(parameter.text)) !== "request.param") return undefined;
    const params = splitAt(contents(fixture), ",").find(([key]) => is(key, "params"));
    return { targets: [{ node: parameter, path: [] }], source: items(params?.slice(2)) };
  }

  private returnedBy(name: string): Node[] {
    return (
      this.providers
        .get(name)
        ?.nodes.slice(1)
        .filter((node) => !is(node, ";")) ?? []
    );
  }
}

export function isInLoop({ statement }: Occurrence, loop: Loop): boolean {
  const opens = ({ opener }: Block): boolean => opener?.statement === loop.statement;
  return statement === loop.statement || opens(enclosing(statement.block, opens));
}

function items(
  nodes: readonly Node[] | undefined,
  kind: Exclude<Source["kind"], "calls"> = "items",
): Source | undefined {
  return nodes?.length ? { kind, nodes } : undefined;
}

/** Finds each `for` and each callback among the nodes of one statement or one pair of brackets, the last first. */
function loopsAmong({ siblings, parent, statement }: Occurrence): Loop[] {
  const loops = siblings.flatMap((node, index) => {
    if (is(node, "for")) return readFor(siblings.slice(index + 1));
    const isCallback = is(node, "=>", "->") || (isGroup(node, "(") && node.callee === "function");
    return isCallback && parent && index > 0
      ? readCallback(node.kind === "group" ? node : siblings[index - 1], parent)
      : [];
  });
  return loops.reverse().map((loop) => ({ ...loop, statement }));
}

function readFor(after: readonly Node[]): Omit<Loop, "statement"> | [] {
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
  if (is(header[sign], ":="))
    return { targets, source: items(header.slice(sign + 2), names.length > 1 ? "numbered" : "indices") };
  // JavaScript's `for (const i in list)` gives indices. Kotlin's has no declaration, and gives items.
  const givesIndices = is(header[sign], "in") && hasBrackets && is(header[0], "const", "let", "var");
  return { targets, source: items(header.slice(sign + 1), givesIndices ? "indices" : "items") };
}

function readCountedFor(header: readonly Node[]): Omit<Loop, "statement"> | [] {
  const [start, condition = [], step = []] = splitAt(header, ";");
  const [counter, limit] = assignmentsIn(start);
  if (!counter) return [];
  const { target: node, expression } = counter;
  const stepsByOne = ["++", "+=1"].includes(spelling(step).replace(node.text, ""));
  const countsUp = spelling(expression) === "0" && spelling(condition.slice(0, 2)) === `${node.text}<` && stepsByOne;
  // The count may be kept in a second variable, as in `i = 0, n = cases.length; i < n`.
  const count = limit && spelling(condition.slice(2)) === limit.target.text ? limit.expression : condition.slice(2);
  return { targets: [{ node, path: [] }], source: countsUp ? items(count, "count") : undefined };
}

function readCallback(parameters: Node, { node: call, siblings, index }: Occurrence): Omit<Loop, "statement"> {
  const parts = isGroup(parameters, "(") ? parametersIn(parameters) : [[parameters]];
  const table = siblings[index - 1];
  if (isGroup(table, "(") && table.callee === "each") {
    return {
      targets: parts.length === 1 ? readPattern(parts[0]) : readSequence(parts),
      source: items(contents(table)),
    };
  }
  // A third parameter would be handed the list itself.
  const isForEach = /^(?:forEach|map)$/.test(calleeOf(call)) && parts.length <= 2;
  if (!isForEach) return { targets: readSequence(parts) };
  return {
    targets: readSequence([parts[1] ?? [], parts[0] ?? []]),
    source: items(receiverOf(siblings, index - 1), "numbered"),
  };
}

/** Reads `cases.forEach { (board, moves) -> … }`, and the same with `it`. */
function kotlinForEach({ node, siblings, index, statement }: Occurrence): Loop[] {
  if (node.kind !== "group" || !is(siblings[index - 1], "forEach")) return [];
  const pattern: Node = is(node.nodes[1], "->") ? node.nodes[0] : { ...siblings[index - 1], kind: "word", text: "it" };
  return [{ statement, targets: readPattern([pattern]), source: items(receiverOf(siblings, index - 1)) }];
}

/** Gives what stands before the dot of the method at `index`. */
function receiverOf(nodes: readonly Node[], index: number): readonly Node[] {
  if (!is(nodes[index - 1], ".")) return [];
  const before = nodes.slice(0, index - 1);
  return before.slice(before.findLastIndex((node) => node.kind === "symbol" && !is(node, ".")) + 1);
}

/** Gives the pattern of each parameter, without its type and its default. */
function parametersIn(group: Group): Node[][] {
  const parts = splitAt(contents(group), ",").filter(([first]) => !is(first, "self", "cls"));
  return parts.slice(0, MOST_TARGETS).map((part) => {
    const [head] = splitAt(part, ":", "=").concat([[]]);
    if (is(head[0], "*", "...")) return head;
    return head.filter((node) => node.kind === "group" || !spells(node, /^\[|^int$|^\W$/)).slice(-1);
  });
}

/** Gives the brackets of the decorators and annotations above a function. */
function decoratorsOf(definition: Statement): Group[] {
  const lines = [];
  for (let line = definition.above; line && lines.length < MOST_DECORATORS; line = line.above) {
    if (is(line.nodes[0], "@")) lines.push(line.nodes);
    else if (!line.nodes[0].commented) break;
  }
  return lines.flat().filter((node) => isGroup(node, "("));
}
