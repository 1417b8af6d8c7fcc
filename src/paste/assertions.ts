import { is, isGroup, isLoneNumber, type Node, spells } from "./brackets";
import { answerInComment } from "./labels";
import { type Operand, operandAt } from "./operands";
import type { Call, Occurrence } from "./statements";
import type { Token } from "./tokens";
import { useOf } from "./uses";
import type { Variables } from "./variables";

const PRINT = /^(?:p?[pP]rint\w*|log)$/;
const ASSERT_TRUE = /^(?:(?:assert|XCTAssert)(?:True)?|#?require|check|#expect|(?:EXPECT|ASSERT)_TRUE)$/;
const ASSERT_EQUAL = /^(?:assert|XCTAssert|strict|deep|deepStrict|Are)?[eE]quals?$|^(?:EXPECT|ASSERT)_EQ$/;
const MATCHER = /^(?:to|be|as|is|toBe|to(?:Strict)?Equal|isEqualTo|eq|equal|equalTo)$/;
const GIVES = /^(?:shouldBe|returns|[-=]+>|[→=])$/;
const MOST_MENTIONS = 8;

type Expression = readonly Node[] | undefined;

/** Gives what an assertion, or else a comment, says that a call should give. */
export function answerTo(call: Call, allCalls: readonly Call[], variables: Variables): Token | undefined {
  const results = [call, ...mentionsOfResult(call, allCalls, variables)].flatMap((one) => resultAt(one) ?? []);
  for (const result of results) {
    const expected = expectedAt(result);
    const value = expected?.length ? variables.read(expected, result) : undefined;
    if (value?.kind === "number") return value;
  }
  return results.map(commentedValue).find(Boolean);
}

/** Follows the variable that keeps a call's result, until it may change or the function is called again. */
function mentionsOfResult(call: Call, allCalls: readonly Call[], variables: Variables): Occurrence[] {
  const result = resultAt(call);
  if (!result || !isKept(result) || is(result.before.at(-1), "+=")) return [];
  // The name may be followed by a type or, in Go, by the name of an error.
  const [variable] = result.earlier[0] ?? result.before.slice(is(result.before.at(-3), ":") ? -4 : -2);

  const { start, end, callee } = call.node;
  const nextCall = allCalls.find(({ node }) => node.start > end && !node.commented && node.callee === callee);
  const mentions = variables
    .mentionsAfter(variable)
    .filter(({ node }) => node.start > start && node.start < (nextCall?.node.start ?? Infinity))
    .slice(0, MOST_MENTIONS);
  const change = mentions.findIndex((mention) => useOf(mention) !== "harmless");
  const unchanged = change === -1 ? mentions : mentions.slice(0, change + 1);
  return unchanged.filter(({ statement, expression }) => statement.block === call.statement.block && !expression);
}

/** `int(…)` makes no difference to a result. */
function resultAt(result: Occurrence): Operand | undefined {
  const operand = operandAt(result);
  return operand?.callee === "int" && isBare(operand) ? operandAt(operand.parent!) : operand;
}

function isBare({ before, after }: Operand): boolean {
  return before.length === 0 && after.length === 0;
}

function isKept({ before, after, earlier, later, parent }: Operand): boolean {
  const isOnlyValue = !parent && after.length + later.length === 0 && (earlier.length === 0 || is(before[0], "err"));
  return isOnlyValue && is(before.at(-1), "=", ":=", "+=");
}

/** These are all the ways in which code says what a result should be. */
function expectedAt(result: Operand): Expression {
  if (is(result.statement.nodes[0], "if")) return inGuard(result);
  if (!result.parent) return inCondition(result) ?? inExample(result);

  // An assertion that is part of something larger may be negated.
  const call = operandAt(result.parent);
  const isStreamed = call?.before.some((node) => is(node, "cout")) && result.callee === "";
  if (!call || !(is(call.before.at(-1), "=>", "->") || isStreamed || (!call.parent && call.before.length === 0)))
    return undefined;
  if (isBare(result)) return inArguments(result, call.after);
  const takesCondition = ASSERT_TRUE.test(result.callee) || PRINT.test(result.callee);
  return isStreamed || (takesCondition && call.after.length === 0) ? inCondition(result) : undefined;
}

/** Reads `if result != want {`. Any other condition may only look for a wrong result. */
function inGuard({ before, after: [sign, name, end], callee }: Operand): Expression {
  const isWhole =
    (before.length === 1 ? is(before[0], "if") : before.length === 0 && callee === "if") && (!end || is(end, ":", "{"));
  return isWhole && spells(sign, /^[!=]==?$/) && spells(name, /^(?:expected\w*|want)$/) ? [name] : undefined;
}

/** Reads `assert result == 2`, `assert ready and 2 == result` and `result === 2 ? "ok" : "wrong"`. */
function inCondition({ before, after, earlier }: Operand): Expression {
  if (earlier.length > 0 || before.some((node) => is(node, "or", "if"))) return undefined;
  const left = before.slice(before.findLastIndex((node) => is(node, "assert", "print", "and")) + 1);
  const right = is(after.at(-4), "?") && after.at(-1)!.kind === "string" ? after.slice(0, -4) : after;
  if (left.length === 0) return is(right[0], "==", "===") ? right.slice(1) : undefined;
  return right.length === 0 && is(left.at(-1), "==", "===") ? left.slice(0, -1) : undefined;
}

/** Reads `result shouldBe 2`, `result → 2`, `result, 2` and a doctest. */
function inExample({ before, after, earlier, later }: Operand): Expression {
  if (before.length + earlier.length > 0) return undefined;
  if (after.length === 0) return later.length === 1 ? later[0] : undefined;
  if (spells(after[0], GIVES)) return after.slice(1);
  return after[0].lineBreaks > 0 || spells(after[0], /^\w/) ? after : undefined;
}

/** Reads `expect(result).toBe(2)`, `print(result, 2)` and `assertEquals(2, result)`, with or without a message. */
function inArguments({ earlier, later, callee }: Operand, afterCall: readonly Node[]): Expression {
  if (callee === "expect" || callee === "assertThat") return inMatcher(later[0] ?? afterCall);
  if (PRINT.test(callee)) {
    const isPair = earlier.length === 0 && later.length === 1;
    return isPair && (isLoneNumber(later[0]) || spells(later[0][0], /^expected|^answer/)) ? later[0] : undefined;
  }
  const takesPair = ASSERT_EQUAL.test(callee) || ["assertSame", "assert_eq!", "is"].includes(callee);
  return takesPair ? [...earlier, ...later].find((part) => !is(part[0], "t") && !isText(part)) : undefined;
}

function inMatcher(nodes: readonly Node[]): Expression {
  for (const node of nodes) {
    if (isGroup(node, "(") && node.callee !== "as") return inMatcher(node.nodes) ?? node.nodes;
    if (!is(node, ".", "(") && !spells(node, MATCHER)) return undefined;
  }
  return undefined;
}

/** A comment is about the result only if its statement does no more than keep that or show it. */
function commentedValue(result: Operand): Token | undefined {
  const last = result.statement.nodes.at(-1)!;
  const text = answerInComment(result.node.trailingComment ?? last.trailingComment ?? "");
  return text && (isKept(result) || isShown(result)) ? { ...last, kind: "number", text } : undefined;
}

function isShown({ before, after, earlier, later, parent, callee }: Operand): boolean {
  const stream = before.findIndex((node) => is(node, "cout"));
  if (stream !== -1) return isText(before.slice(stream + 1)) && (after.length === 0 || is(after[0], "<<"));
  const call = parent && operandAt(parent);
  const isPrinted = !parent || (PRINT.test(callee) && call !== undefined && !call.parent && isBare(call));
  return isPrinted && isText([...earlier.flat(), ...before]) && after.length + later.length === 0;
}

function isText(nodes: readonly Node[]): boolean {
  return nodes.every((node) => node.kind === "string" || is(node, "+", "<<"));
}
