import type { Node } from "./brackets";
import { answerInComment } from "./labels";
import { regex, sketch } from "./sketch";
import type { Call, Occurrence } from "./statements";
import type { Value } from "./values";
import type { Variables } from "./variables";

// These patterns are matched against the sketch of a statement, in which § stands for the call or its result.
const VALUE = String.raw`(?:self\.)?([\w$.]+?)`;
const MESSAGE = String.raw`(?:,f? ?""[^§]*)?`;
const START = String.raw`(?:^|[{>])(?:\w+\.)*`;
const SHOWS = String.raw`(?:(?:assert|assertTrue|require|check|[pP]rint\w*|log)[ (]?|cout<<\()`;
const EARLIER_CHECK = "(?:(?<=assert )[^§]* and )?";
const VERDICTS = String.raw`(?:\?"":"")?`;
const ASSERT_EQUAL = "(?:assert|XCTAssert|strict|deep|deepStrict|Are)?[eE]quals?";
const EQUALS = `(?:${ASSERT_EQUAL}|assertSame|assert_eq!|(?:EXPECT|ASSERT)_EQ|is)`;
const MATCHER = String.raw`(?:toBe|to(?:Strict)?Equal|isEqualTo|to\.(?:be\.)?eq(?:ual)?)`;
const eitherWay = (between: string): string => `(?:§${between}${VALUE}|${VALUE}${between}§)`;

/** The closed list of ways in which code says what a call should give. */
const ASSERTIONS = [
  regex`${START}${SHOWS}?${EARLIER_CHECK}${eitherWay("===?")}${VERDICTS}${MESSAGE}(?:\)(?:<<endl)?)?$`,
  regex`${START}${EQUALS}\((?:t,|"",)?${eitherWay(",")}${MESSAGE}\)`,
  regex`${START}(?:expect|assertThat)\(§(?:\)(?:\.as\(""\))?\.${MATCHER}|,(?:is\()?(?:equalTo|is))\(${VALUE}\)`,
  regex`${START}(?:print|println|log)\(§,(\d+|expected\w*|answer\w*)\)$`,
  regex`^§(?: shouldBe | | returns |-+>|=+>|[→=,])${VALUE}$`,
  /^if[ (]§[!=]==?(expected\w*|want)\b[):{]/,
];

/** A statement that does no more with the result than keep it or show it. */
const ONLY_SHOWS = /^(?:[^§=]*=|[\w:]*cout<<(?:""<<)?|[\w.]*(?:[pP]rint\w*|log)\((?:""[,+])?)?§(?:\)|<<[^§]*)?$/;
const KEEPS = /^(?:\w+ )*(\w+)(?::\w+|,err)?:?=§$/;
/** The object that the function is called on. */
const RECEIVER = /(?<![\p{L}\w.])(?:await )?(?:new )?(?:[\p{L}\w]+(?:\(\))?(?:\.|::|->)|\(new \w+\(\)\)\.)*§/u;

/** What the call's statement says that it should give, or a later one about the variable that keeps its result. */
export function answerTo(call: Call, others: readonly Call[], variables: Variables): Value | undefined {
  const words = new Map<string, Node>();
  const keeper = words.get(KEEPS.exec(sketchAround(call, words))?.[1] ?? "");
  // The variable is followed until it may change, or until another call is made.
  const { start, end, callee } = call.node;
  const next = others.find(({ node }) => node.start > end && !node.commented && node.callee === callee);
  const isBetween = ({ node }: Occurrence): boolean =>
    node.start > start && node.start < (next?.node.start ?? Infinity);
  const later = keeper ? variables.mentionsAfter(keeper).filter(isBetween).slice(0, 8) : [];
  const change = later.findIndex((occurrence) => variables.useAt(occurrence) !== "harmless");
  const unchanged = change === -1 ? later : later.slice(0, change + 1);
  const occurrences = [call, ...unchanged.filter(({ statement }) => statement.block === call.statement.block)];
  return (
    occurrences.map((occurrence) => asserted(occurrence, variables)).find(Boolean) ??
    occurrences.map(remarked).find(Boolean)
  );
}

function asserted(occurrence: Occurrence, variables: Variables): Value | undefined {
  const words = new Map<string, Node>();
  const text = sketchAround(occurrence, words);
  const match = ASSERTIONS.map((pattern) => pattern.exec(text)).find(Boolean);
  const word = words.get(match?.slice(1).find(Boolean) ?? "");
  return word && variables.read([word], occurrence);
}

function remarked(occurrence: Occurrence): Value | undefined {
  const last = occurrence.statement.nodes.at(-1)!;
  const digits = answerInComment(occurrence.node.trailingComment ?? last.trailingComment ?? "");
  return digits && ONLY_SHOWS.test(sketchAround(occurrence)) ? { ...last, kind: "number", text: digits } : undefined;
}

function sketchAround({ node, statement }: Occurrence, words?: Map<string, Node>): string {
  const text = sketch(statement.nodes, node, words);
  return (node.kind === "group" ? text.replace(RECEIVER, "§") : text).replace(/\bint\(§\)/, "§");
}
