import { badInput, quote, type Refusal } from "../refusal";
import { isConversion } from "./conversions";
import { readName } from "./names";
import { type Group, type Node, touches } from "./nest";
import { formatPlace } from "./place";
import { isSymbol } from "./tokenise";
import type { Value } from "./value";

/** What the call round some code makes of the values in it. */
export type Call = "solution" | "comparison" | "other";

const SOLUTION = /^sol(?:ution|ve)/i;
/** `assertEquals`, `EXPECT_EQ`, `XCTAssertEqual`, `isEqualTo`, `toBe`. */
const COMPARISON = /^(?!.*not)(?:.*eq(?:uals?|ualto)?|assertsame|tobe|shouldbe|be|is)$/i;
/** `print`, `console.log`, `len`, `Arrays.toString`. */
const LOOKS_ONLY = /print|^(?:log|len|str|repr|stringify|dumps|if|while|return)$|tostring$/i;
const STARTS_FUNCTION = /^(?:[-=]>|function|lambda)$/;
const LIST_OPERATORS = ["+", "*"];
const NUMBER_OPERATORS = [...LIST_OPERATORS, "-", "/", "%", "**", "^"];

/** `qualifier` is the word before the callee's dot, as in `.not.toBe(4)`. */
export function callOf(group: Group, qualifier: Node | undefined): Call {
  if (isSolutionCall(group)) return "solution";
  return COMPARISON.test(group.callee) && qualifier?.text !== "not" ? "comparison" : "other";
}

export function isSolutionCall(node: Node): boolean {
  return node.kind === "group" && SOLUTION.test(node.callee);
}

export function takesFunction({ callee, nodes }: Group): boolean {
  return callee !== "" && nodes.some(({ kind, text }) => kind !== "string" && STARTS_FUNCTION.test(text));
}

export function isEquality(node: Node | undefined): boolean {
  return isSymbol(node, "==") || isSymbol(node, "===");
}

/** Whether a call may give back, or leave behind, another list than the one that it was given. */
export function mayChangeList(group: Group, before: Node | undefined): boolean {
  const { callee } = group;
  // With a space before it, a bracket is more likely prose.
  if (!callee || !before || !touches(before, group) || callOf(group, undefined) !== "other") return false;
  return !isConversion(callee) && !LOOKS_ONLY.test(callee) && !readName(callee);
}

/** The `reverse` of `.reverse()`, for the node at `index`. A full stop that ends a sentence has a space after it. */
export function memberAfter(nodes: readonly Node[], index: number): Node | undefined {
  const [dot, member] = [nodes[index + 1], nodes[index + 2]];
  return isSymbol(dot, ".") && member?.kind === "word" && touches(dot, member) ? member : undefined;
}

/** Refuses the value at `index` if the code round it makes another of it. */
export function checkStandsAsWritten(value: Value, nodes: readonly Node[], index: number, call: Call): void {
  const [next, operand] = [nodes[index + 1], nodes[index + 2]];
  const operators = value.kind === "list" ? LIST_OPERATORS : NUMBER_OPERATORS;
  const isOperator =
    next?.kind === "symbol" && (call === "solution" ? next.text !== "," : operators.includes(next.text));
  if (isOperator && operand) throw notWorkedOut(memberAfter(nodes, index) ?? next);
  const code = value.kind === "list" && call !== "comparison" && codeOnList(nodes, index);
  if (code) throw notWorkedOut(code);
}

export function notWorkedOut(code: Node): Refusal {
  const text = code.kind === "group" && code.callee ? code.callee : code.text;
  return badInput(
    `The text is never run, so ${quote(text)} at ${formatPlace(code)} is not worked out. Write the result.`,
  );
}

function codeOnList(nodes: readonly Node[], index: number): Node | undefined {
  const [before, list, next] = [nodes[index - 1], nodes[index], nodes[index + 1]];
  const isSlice =
    next?.kind === "group" &&
    next.text === "[" &&
    next.nodes.some((node) => isSymbol(node, ":") || isSymbol(node, "::"));
  if (isSlice) return next;
  const isOperand = index > 1 && LIST_OPERATORS.some((operator) => isSymbol(before, operator));
  // Kotlin's `IntArray(5) { 1 }`.
  const isFilling = list.text === "{" && before?.kind === "group" && /(?:Array|List)(?:<.*)?$/.test(before.callee);
  // The `m in` of a comprehension.
  const isLoopedOver = before?.text === "in" && nodes[index - 3]?.text === "for" && index > 3;
  return isOperand || isFilling || isLoopedOver ? before : memberAfter(nodes, index);
}
