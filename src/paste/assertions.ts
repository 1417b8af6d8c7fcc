import type { Node } from "./brackets";
import { answerInComment } from "./labels";
import { regex, sketch } from "./sketch";
import type { Call, Occurrence } from "./statements";
import type { Value } from "./values";
import type { Variables } from "./variables";

// These patterns match the sketch of a statement, in which § stands for the call or its result.
const START = String.raw`(?:^|[{>])(?:\w+\.)*`;
const EXPECTED = String.raw`(?:self\.)?([\w$.]+?)`;
const MESSAGE = String.raw`(?:,f? ?""[^§]*)?`;
const PRINT = String.raw`[pP]rint\w*|log`;
const eitherWay = (between: string): string => `(?:§${between}${EXPECTED}|${EXPECTED}${between}§)`;

const ASSERT_TRUE = "assert(?:True)?|require|check|#expect|(?:try)?#require|XCTAssert(?:True)?|(?:EXPECT|ASSERT)_TRUE";
const TAKES_CONDITION = String.raw`(?:(?:${ASSERT_TRUE}|${PRINT})[ (]?|cout<<\()`;
const EARLIER_CONDITION = "(?:(?<=assert )[^§]* and )?";
const PASS_OR_FAIL = String.raw`(?:\?"":"")?`;
const CONDITION = `${EARLIER_CONDITION}${eitherWay("===?")}${PASS_OR_FAIL}`;

const ASSERT_EQUAL = "(?:assert|XCTAssert|strict|deep|deepStrict|Are)?[eE]quals?";
const TAKES_PAIR = `(?:${ASSERT_EQUAL}|assertSame|assert_eq!|(?:EXPECT|ASSERT)_EQ|is)`;
const TAKES_RESULT = String.raw`(?:expect|assertThat)\(§`;
const MATCHER = String.raw`(?:toBe|to(?:Strict)?Equal|isEqualTo|to\.(?:be\.)?eq(?:ual)?)`;

/** These are all the ways in which code says what a call should give. Each captures that value. */
const ASSERTIONS = [
  regex`${START}${TAKES_CONDITION}?${CONDITION}${MESSAGE}(?:\)(?:<<endl)?)?$`, // assert § == 2
  regex`${START}${TAKES_PAIR}\((?:t,|"",)?${eitherWay(",")}${MESSAGE}\)`, // assertEquals(2, §)
  regex`${START}${TAKES_RESULT}\)(?:\.as\(""\))?\.${MATCHER}\(${EXPECTED}\)`, // expect(§).toBe(2)
  regex`${START}${TAKES_RESULT},(?:is\()?(?:equalTo|is)\(${EXPECTED}\)`, // assertThat(§, is(2))
  regex`${START}(?:print|println|log)\(§,(\d+|expected\w*|answer\w*)\)$`, // print(§, 2)
  regex`^§(?: shouldBe | | returns |-+>|=+>|[→=,])${EXPECTED}$`, // § shouldBe 2
  /^if[ (]§[!=]==?(expected\w*|want)\b[):{]/, // if § != want {
];

const STREAMS = String.raw`[\w:]*cout<<(?:""<<)?`;
const PRINTS = String.raw`[\w.]*(?:${PRINT})\((?:""[,+])?`;
/** A comment is about the result only if its statement does no more than assign that or show it. */
const ASSIGNS_OR_SHOWS = regex`^(?:[^§=]*=|${STREAMS}|${PRINTS})?§(?:\)|<<[^§]*)?$`;
/** This captures the `got` of `val got: Int = §` and of `got, err := §`. */
const RESULT_VARIABLE = /^(?:\w+ )*(\w+)(?::\w+|,err)?:?=§$/;
/** This is the call with the object that it is made on, as in `new Solution().§`. */
const WITH_RECEIVER = /(?<![\p{L}\w.])(?:await )?(?:new )?(?:[\p{L}\w]+(?:\(\))?(?:\.|::|->)|\(new \w+\(\)\)\.)*§/u;

const MOST_MENTIONS = 8;

/** Gives what an assertion, or else a comment, says that a call should give. */
export function answerTo(call: Call, allCalls: readonly Call[], variables: Variables): Value | undefined {
  const results = [call, ...mentionsOfResult(call, allCalls, variables)];
  const asserted = results.map((result) => assertedValue(result, variables)).find(Boolean);
  return asserted ?? results.map(commentedValue).find(Boolean);
}

/** Follows the variable that keeps a call's result, until it may change or the function is called again. */
function mentionsOfResult(call: Call, allCalls: readonly Call[], variables: Variables): Occurrence[] {
  const words = new Map<string, Node>();
  const name = RESULT_VARIABLE.exec(sketchAround(call, words))?.[1];
  const variable = words.get(name ?? "");
  if (!variable) return [];

  const { start, end, callee } = call.node;
  const nextCall = allCalls.find(({ node }) => node.start > end && !node.commented && node.callee === callee);
  const mentions = variables
    .mentionsAfter(variable)
    .filter(({ node }) => node.start > start && node.start < (nextCall?.node.start ?? Infinity))
    .slice(0, MOST_MENTIONS);
  const change = mentions.findIndex((mention) => variables.useAt(mention) !== "harmless");
  const unchanged = change === -1 ? mentions : mentions.slice(0, change + 1);
  return unchanged.filter(({ statement }) => statement.block === call.statement.block);
}

function assertedValue(result: Occurrence, variables: Variables): Value | undefined {
  const words = new Map<string, Node>();
  const text = sketchAround(result, words);
  const match = ASSERTIONS.map((pattern) => pattern.exec(text)).find(Boolean);
  const expected = words.get(match?.slice(1).find(Boolean) ?? "");
  return expected && variables.read([expected], result);
}

function commentedValue(result: Occurrence): Value | undefined {
  const last = result.statement.nodes.at(-1)!;
  const digits = answerInComment(result.node.trailingComment ?? last.trailingComment ?? "");
  return digits && ASSIGNS_OR_SHOWS.test(sketchAround(result)) ? { ...last, kind: "number", text: digits } : undefined;
}

/** Sketches a result's statement, without the receiver or the `int(…)` that make no difference to it. */
function sketchAround({ node, statement }: Occurrence, words?: Map<string, Node>): string {
  const text = sketch(statement.nodes, node, words);
  return (node.kind === "group" ? text.replace(WITH_RECEIVER, "§") : text).replace(/\bint\(§\)/, "§");
}
