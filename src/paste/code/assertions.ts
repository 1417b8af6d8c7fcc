// Result    = a call | the variable that keeps it | "(" Result ")" | "int(" Result ")"
// Assertion = ( "assert" | AssertTrue | Print ) Result "==" Expression, or the other way round
//           | AssertEqual "(" Result "," Expression ")", in either order
//           | ( "expect" | "assertThat" ) "(" Result ")" Matcher "(" Expression ")"
//           | "if" Result ( "==" | "!=" ) a name for the expected answer, or the other way round
//           | Result ( "shouldBe" | "→" | "," | a line break ) Expression
//           | a statement that only shows or keeps the Result, and then a comment
import { answerInComment } from "../labels";
import { is, isGroup, isLoneNumber, type Node, spells } from "../syntax/brackets";
import type { Call, Occurrence } from "../syntax/outline";
import type { Token } from "../syntax/tokens";
import { numberOf, type Value } from "../values";
import { type Operand, operandAt } from "./operands";
import { useOf } from "./uses";
import type { Reading, Variables } from "./variables";

const PRINT = /^(?:p?[pP]rint\w*|log)$/;
const ASSERT_TRUE = /^(?:(?:assert|XCTAssert)(?:True)?|#?require|check|#expect|(?:EXPECT|ASSERT)_TRUE)$/;
const ASSERT_EQUAL =
  /^(?:assert|XCTAssert|strict|deep|deepStrict|Are)?[eE]quals?$|^(?:(?:EXPECT|ASSERT)_EQ|assertSame)$/;
const MATCHER = /^(?:to|be|as|is|toBe|to(?:Strict)?Equal|isEqualTo|eq|equal|equalTo)$/;
const GIVES = /^(?:shouldBe|returns|[-=]+>|[→=])$/;
const MOST_MENTIONS = 8;

type Expression = readonly Node[] | undefined;

/** Gives what an assertion, or else a comment, says that a call should give. In a loop, it may give a fault. */
export function answerTo(call: Call, variables: Variables, reading: Reading): Value | undefined {
  const results = [call, ...mentionsOfResult(call, variables)].flatMap((one) => resultAt(one) ?? []);
  const { isLooping } = reading.rounds;
  const asserted = results.flatMap((result) => {
    const expected = expectedAt(result, isLooping);
    return expected?.length ? variables.read(expected, { ...reading, call: result }) : [];
  });
  // One comment cannot be about every round of a loop.
  return (
    asserted.find(({ kind }) => kind === "number") ??
    (isLooping ? asserted.at(0) : results.map(commentedValue).find(Boolean))
  );
}

/** Follows the variable that keeps a call's result, until it may change. */
function mentionsOfResult(call: Call, variables: Variables): Occurrence[] {
  const result = resultAt(call);
  if (!result || !isKept(result) || is(result.before.at(-1), "+=")) return [];
  // The name may be followed by a type or, in Go, by the name of an error.
  const [variable] = result.earlier[0] ?? result.before.slice(is(result.before.at(-3), ":") ? -4 : -2);

  const { start, commented } = call.node;
  const mentions = variables
    .mentionsAfter(variable)
    .filter(({ node }) => node.start > start && node.commented === commented)
    .slice(0, MOST_MENTIONS);
  const change = mentions.findIndex((mention) => useOf(mention) !== "harmless");
  const unchanged = change === -1 ? mentions : mentions.slice(0, change + 1);
  return unchanged.filter(({ statement, assignment }) => statement.block === call.statement.block && !assignment);
}

/** Brackets make no difference to a result, and neither does `int(…)`. Python's `assert` is no function. */
function resultAt(result: Occurrence): Operand | undefined {
  const operand = operandAt(result);
  if (!operand || !is(operand.parent?.node, "(") || !isAlone(operand)) return operand;
  return /^(?:|int|assert)$/.test(operand.callee) ? resultAt(operand.parent!) : operand;
}

function isAlone(operand: Operand): boolean {
  return isBare(operand) && operand.earlier.length + operand.later.length === 0;
}

function isBare({ before, after }: Operand): boolean {
  return before.length === 0 && after.length === 0;
}

function isKept({ before, after, earlier, later, parent }: Operand): boolean {
  const isOnlyValue = !parent && after.length + later.length === 0 && (earlier.length === 0 || is(before[0], "err"));
  return isOnlyValue && is(before.at(-1), "=", ":=", "+=");
}

/** These are all the ways in which code says what a result should be. */
function expectedAt(result: Operand, isLooping: boolean): Expression {
  if (is(result.statement.nodes[0], "if")) return inGuard(result, isLooping);
  if (!result.parent) return inCondition(result) ?? inExample(result);

  // An assertion that is part of something larger may be negated.
  const brackets = operandAt(result.parent);
  const isEnclosed = !isBare(result) && result.callee === "" && brackets?.parent && isAlone(brackets);
  const call = isEnclosed ? operandAt(brackets.parent) : brackets;
  const callee = isEnclosed ? brackets.callee : result.callee;
  const isStreamed = call?.before.some((node) => is(node, "cout")) && result.callee === "";
  if (!call || !(is(call.before.at(-1), "=>", "->") || isStreamed || (!call.parent && call.before.length === 0)))
    return undefined;
  if (isBare(result)) return inArguments(result, call.after);
  const takesCondition = ASSERT_TRUE.test(callee) || PRINT.test(callee);
  return isStreamed || (takesCondition && call.after.length === 0) ? inCondition(result) : undefined;
}

/** Reads `if result != want {`. Any other condition may only look for a wrong result, unless it is a loop's. */
function inGuard({ before, after, callee }: Operand, isLooping: boolean): Expression {
  if (callee !== "if" && !is(before[0], "if")) return undefined;
  const left = callee === "if" ? before : before.slice(1);
  const right = is(after.at(-1), ":", "{") ? after.slice(0, -1) : after;
  const [sign, value] = left.length === 0 ? [right[0], right.slice(1)] : [left.at(-1), left.slice(0, -1)];
  const isWhole = spells(sign, /^[!=]==?$/) && (left.length === 0 || right.length === 0);
  const isExpected = isLooping ? value[0]?.kind === "word" : spells(value[0], /^(?:expected\w*|want)$/);
  return isWhole && isExpected ? value : undefined;
}

/** Reads `assert result == 2`, `assert ready and 2 == result` and `result === 2 ? "ok" : "wrong"`. */
function inCondition({ before, after, earlier }: Operand): Expression {
  if (earlier.length > 0 || before.some((node) => is(node, "or", "if"))) return undefined;
  const left = before.slice(before.findLastIndex((node) => is(node, "assert", "print", "and")) + 1);
  const choice = after.findIndex((node, index) => is(node, "?") && after[index + 1]?.kind === "string");
  const right = choice === -1 ? after : after.slice(0, choice);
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
    return isPair && (isLoneNumber(later[0]) || spells(later[0][0], /^expected|^answer|^results?\[/))
      ? later[0]
      : undefined;
  }
  const others = [...earlier, ...later].filter((part) => !is(part[0], "t") && !isText(part));
  // A helper of the writer's own may take the number of the case too.
  return ASSERT_EQUAL.test(callee) && !others.slice(1).some(isLoneNumber) ? others[0] : undefined;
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
  return text && (isKept(result) || isShown(result)) ? { ...numberOf(text, last), commented: true } : undefined;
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
