import { isSolutionCall } from "./expression";
import { type Node, touches } from "./nest";
import { isSymbol } from "./tokenise";

const DEFINES = /^(?:def|function|fun|func|fn|int)$/;
const NO_NAME = /^(?:function|if|for|while|switch|when|catch)$/;
const RUNS_TESTS = /^main$|test|setup/i;
/** What a test's own functions are given. */
const TEST_PARAMETER = /^(?:self|cls|request)$/;

/** The lists and numbers in `solution` and its helpers are no puzzle. A definition ends where its indentation does. */
export function withoutDefinitions(nodes: readonly Node[]): Node[] {
  const kept: Node[] = [];
  let indentation = 0;
  let keptUntil = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.breaks > 0 || index === 0) indentation = node.column;
    const name = nameDefinedAt(nodes, index);
    // Only `solution` is looked for inside a function that is kept, so that no body is gone through twice.
    if (name === "solution" || (name && index >= keptUntil)) {
      const end = endOfBody(nodes, index, indentation);
      if (name === "solution" || isHelper(name, nodes.slice(index - 2, end))) {
        index = end - 1;
        continue;
      }
      keptUntil = end;
    }
    kept.push(node);
  }
  return kept;
}

/** The function whose parameters are at `index`: after a keyword, before an arrow, or between a type and a block. */
function nameDefinedAt(nodes: readonly Node[], index: number): string | undefined {
  const [first, second, group, after] = [nodes[index - 2], nodes[index - 1], nodes[index], nodes[index + 1]];
  if (group.kind !== "group" || first?.kind !== "word") return undefined;
  if (isSymbol(second, "=") && isSymbol(after, "=>")) return first.text;
  const isDefined = DEFINES.test(first.text) || (second.breaks === 0 && touches(second, group) && after?.text === "{");
  return isDefined && !NO_NAME.test(group.callee) ? group.callee : undefined;
}

function endOfBody(nodes: readonly Node[], start: number, indentation: number): number {
  const isOutside = ({ breaks, column, text }: Node): boolean => breaks > 0 && column <= indentation && text !== "{";
  let end = start + 1;
  while (end < nodes.length && !isOutside(nodes[end])) end++;
  return end;
}

/** A function that takes nothing may be there to give a test its lists, and one with no body is prose. */
function isHelper(name: string, [keyword, , parameters, ...body]: readonly Node[]): boolean {
  const hasBody = keyword.text === "def" || body.some(({ text }) => text === "{");
  const takesValues = parameters.kind === "group" && parameters.nodes.some(({ text }) => !TEST_PARAMETER.test(text));
  const isTest = RUNS_TESTS.test(name) || mentionsSolution(body) || body.some(({ text }) => text === "assert");
  return hasBody && takesValues && !isTest;
}

export function mentionsSolution(nodes: readonly Node[]): boolean {
  return nodes.some((node) => node.kind === "group" && (isSolutionCall(node) || mentionsSolution(node.nodes)));
}
