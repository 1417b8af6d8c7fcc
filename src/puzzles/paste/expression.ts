import { badInput, quote } from "../../refusal";
import type { Group, Node } from "./nest";
import { formatPlace } from "./place";
import { isSymbol } from "./tokenise";
import type { Value } from "./value";

/** What the call round some code makes of the values in it. */
export type Call = "solution" | "comparison" | "other";

const SOLUTION = /^sol(?:ution|ve)/i;
/** `assertEquals`, `EXPECT_EQ`, `XCTAssertEqual`, `isEqualTo`, `toBe`. */
const COMPARISON = /^(?!.*not)(?:.*eq(?:uals?|ualto)?|assertsame|tobe|shouldbe|be|is)$/i;
const LIST_OPERATORS = ["+", "*"];
const NUMBER_OPERATORS = [...LIST_OPERATORS, "-", "/", "%"];

/** `qualifier` is the word before the callee's dot, as in `.not.toBe(4)`. */
export function callOf({ callee }: Group, qualifier: Node | undefined): Call {
  if (SOLUTION.test(callee)) return "solution";
  return COMPARISON.test(callee) && qualifier?.text !== "not" ? "comparison" : "other";
}

export function isEquality(node: Node | undefined): boolean {
  return isSymbol(node, "==") || isSymbol(node, "===");
}

export function checkNoArithmetic(value: Value, operator: Node | undefined, operand: Node | undefined): void {
  const operators = value.kind === "list" ? LIST_OPERATORS : NUMBER_OPERATORS;
  if (operator?.kind !== "symbol" || !operators.includes(operator.text) || !operand) return;
  throw badInput(
    `The text is never run, so ${quote(operator.text)} at ${formatPlace(operator)} is not worked out. Write the result.`,
  );
}
