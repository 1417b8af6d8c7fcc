// A function's parameters are a loop too. It goes round once for each row that a test framework is given:
//
//   "@parametrize(" names "," Source ")"                              pytest
//   "@fixture(params=" Source ")", and a parameter that names it      pytest
//   "@MethodSource(" a function that returns a Source ")"             JUnit
//
// Otherwise it goes round once for each of its calls.
import { parametrizedNames } from "../labels";
import { contents, type Group, is, isGroup, type Node, spelling, splitAt } from "../syntax/brackets";
import type { Outline, Statement } from "../syntax/outline";
import { keyStep, readSequence, type Step, type Target } from "../syntax/patterns";
import { type LoopHeader, parametersIn, type Source, sourceOf } from "./loop-headers";

const MOST_DECORATORS = 8;

export class Functions {
  /** The `return` that each function begins with, if it does, by the function's name. */
  private readonly returns = new Map<string, Statement>();

  constructor({ statements }: Outline) {
    for (const statement of statements) {
      const { nodes, block, above } = statement;
      if (block.name && is(nodes[0], "return") && above?.block !== block) this.returns.set(block.name, statement);
    }
  }

  /** A parameter belongs to the first of these loops that names it. */
  loopsOf(name: string, parameters: Group | undefined, definition: Statement): LoopHeader[] {
    const parts = parameters ? parametersIn(parameters) : [];
    const targets = readSequence(parts);
    const calls: Source = { kind: "calls", name, parameters: parts.map((part) => part[0]?.text) };
    const given = decoratorsOf(definition).flatMap((decorator) => this.loopOfDecorator(decorator, name, targets) ?? []);
    const fixtures = targets.flatMap(({ node }) => this.loopOfFixture(node) ?? []);
    return [...given, ...fixtures, { targets, source: calls }];
  }

  private loopOfDecorator(decorator: Group, name: string, targets: Target[]): LoopHeader | undefined {
    const [first, list] = splitAt(contents(decorator), ",");
    if (decorator.callee === "MethodSource") {
      return { targets, source: sourceOf(this.returnedBy(first?.[0]?.text ?? name)) };
    }
    const titles = parametrizedNames(decorator);
    if (!titles) return undefined;
    const named = targets.filter(({ node }) => titles.includes(node.text));
    const pathTo = ({ text }: Node): Step[] => (titles.length === 1 ? [] : [keyStep(titles.indexOf(text))]);
    return { targets: named.map(({ node }) => ({ node, path: pathTo(node) })), source: sourceOf(list) };
  }

  private loopOfFixture(parameter: Node): LoopHeader | undefined {
    const definition = this.returns.get(parameter.text)?.block.opener?.statement;
    const fixture = definition && decoratorsOf(definition).find(({ callee }) => callee === "fixture");
    if (!fixture || spelling(this.returnedBy(parameter.text)) !== "request.param") return undefined;
    const params = splitAt(contents(fixture), ",").find(([key]) => is(key, "params"));
    return { targets: [{ node: parameter, path: [] }], source: sourceOf(params?.slice(2)) };
  }

  private returnedBy(name: string): Node[] {
    const nodes = this.returns.get(name)?.nodes ?? [];
    return nodes.filter((node) => !is(node, "return", ";"));
  }
}

/** Gives the brackets of the decorators and annotations above a function. */
function decoratorsOf(definition: Statement): Group[] {
  const lines: (readonly Node[])[] = [];
  for (let line = definition.above; line && lines.length < MOST_DECORATORS; line = line.above) {
    if (is(line.nodes[0], "@")) lines.push(line.nodes);
    else if (!line.nodes[0].commented) break;
  }
  return lines.flat().filter((node) => isGroup(node, "("));
}
