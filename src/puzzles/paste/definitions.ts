import { isSolutionCall } from "./expression";
import type { Group, Node } from "./nest";

const DEFINES = /^(?:def|function|fun|func|fn|int)$/;
const CONTROL = /^(?:if|for|while|switch|when|catch)$/;
const RUNS_TESTS = /^main$|test/i;

/** The lists and numbers in `solution` and its helpers are no puzzle. A definition ends where its indentation does. */
export function withoutDefinitions(nodes: readonly Node[]): Node[] {
  const kept: Node[] = [];
  let indentation = 0;
  let keptUntil = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (node.breaks > 0 || index === 0) indentation = node.column;
    // Only `solution` is looked for inside a function that is kept, so that no body is gone through twice.
    if (
      node.kind === "group" &&
      (index >= keptUntil || node.callee === "solution") &&
      isDefinedAt(node, nodes, index)
    ) {
      const end = endOfBody(nodes, index, indentation);
      if (node.callee === "solution" || isHelper(node, nodes.slice(index + 1, end))) {
        index = end - 1;
        continue;
      }
      keptUntil = end;
    }
    kept.push(node);
  }
  return kept;
}

/** After a keyword or, as in Java and C++, between a type and a block. */
function isDefinedAt({ callee }: Group, nodes: readonly Node[], index: number): boolean {
  if (callee === "" || index < 2 || CONTROL.test(callee)) return false;
  const [before, name, after] = [nodes[index - 2], nodes[index - 1], nodes[index + 1]];
  return DEFINES.test(before.text) || (before.kind === "word" && name.breaks === 0 && after?.text === "{");
}

function endOfBody(nodes: readonly Node[], start: number, indentation: number): number {
  const isOutside = ({ breaks, column, text }: Node): boolean => breaks > 0 && column <= indentation && text !== "{";
  let end = start + 1;
  while (end < nodes.length && !isOutside(nodes[end])) end++;
  return end;
}

/** A function that takes nothing may be there to give a test its lists. */
function isHelper({ callee, nodes: parameters }: Group, body: readonly Node[]): boolean {
  return parameters.some(({ text }) => text !== "self") && !RUNS_TESTS.test(callee) && !mentionsSolution(body);
}

export function mentionsSolution(nodes: readonly Node[]): boolean {
  return nodes.some((node) => node.kind === "group" && (isSolutionCall(node) || mentionsSolution(node.nodes)));
}
