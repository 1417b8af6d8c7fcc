import { contents, type Group, is, isGroup, type Node, regex, sketch, splitAtCommas, touches } from "./brackets";
import { type Answer, type Argument, type Case, checkCaseCount, isWhole, MOST_PARAMETERS } from "./cases";
import { answerInRemark, readName } from "./labels";
import { type Outline, type Site, SOLUTION } from "./statements";
import { notWorkedOut, placeOf, type Value } from "./values";
import type { Variables } from "./variables";

export interface Calls {
  readonly cases: Case[];
  /** The brackets of those cases, which need no second reading. */
  readonly groups: Set<Node>;
  /** Whether `solution` is given values from elsewhere, as it is in a loop over a table of cases. */
  runsTable: boolean;
}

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
/** A function of such a name, or a bare tuple, takes the answer after the arguments. */
const TAKES_ANSWER = /^$|test|check|assert|verify|case|^of$/i;

type Call = Site & { readonly node: Group };

/** The cases that calls of `solution` give. Where there are none, any function that is given a puzzle counts. */
export function findCalls({ sites }: Outline, variables: Variables): Calls {
  const calls: Calls = { cases: [], groups: new Set(), runsTable: false };
  const add = ({ node, statement }: Call, given: Argument[], answer: Value | undefined): void => {
    const earlier = given.map(({ value }) => placeOf(value)).filter(({ start }) => start < node.start);
    const first = earlier.sort((one, other) => one.start - other.start).at(-1) ?? node;
    const isAnswer = answer?.kind === "number" && !answer.text.startsWith("-");
    const answers: Answer[] = isAnswer ? [{ value: answer, label: "stated" }] : [];
    calls.groups.add(node);
    checkCaseCount(calls.cases.push({ given, answers, first, last: node, block: statement.block, isCall: true }));
  };
  const groups = [...sites.values()].filter((site): site is Call => site.node.kind === "group");

  for (const call of groups) {
    const { callee, commented } = call.node;
    if (!SOLUTION.test(callee) || (call.statement.block.within === "solution" && !commented)) continue;
    const given = argumentsOf(call, variables);
    const isBroken = given.some(({ value }) => value.kind === "fault" && !value.isUnknown);
    const faults = given.filter(({ value }) => value.kind === "fault").length;
    // A comment may speak of a call without giving one, and a helper may be called `solve`.
    const isCase = commented || !callee.startsWith("solution") ? isWhole(given) : isBroken || faults < given.length;
    if (isCase) add(call, given, answerTo(call, groups, variables));
    else calls.runsTable ||= !commented && !isBroken && faults > 0;
  }
  if (calls.cases.length > 0) return calls;

  for (const call of groups) {
    const { callee, nodes, start } = call.node;
    // Literals in brackets of their own are data, which is read later, and so is an object.
    const isData = callee ? nodes[0]?.kind === "number" : nodes[0]?.kind !== "word" || is(nodes[1], ":", "=");
    if (isData || nodes.length < 3 || /print|^log$/i.test(callee) || call.statement.block.within) continue;
    const given = argumentsOf(call, variables);
    const [rest, answer] = [given.slice(0, -1), TAKES_ANSWER.test(callee) ? given.at(-1)?.value : undefined];
    if (isWhole(given)) add(call, given, answerTo(call, groups, variables));
    else if (isWhole(rest) && placeOf(rest[0].value).start < start) add(call, rest, answer);
  }
  return { ...calls, runsTable: calls.runsTable || calls.cases.length > 0 };
}

function argumentsOf(call: Call, variables: Variables): Argument[] {
  // A curried function takes its arguments in several pairs of brackets.
  const groups = isGroup(call.after, "(") && touches(call.node, call.after) ? [call.node, call.after] : [call.node];
  const parts = groups.flatMap((group) => splitAtCommas(contents(group))).slice(0, MOST_PARAMETERS + 2);
  return parts.flatMap((part): Argument[] => {
    const [isSpread, isKeyword] = [is(part[0], "*", "..."), part[0]?.kind === "word" && is(part[1], "=", ":")];
    const expression = part.slice(isSpread ? 1 : isKeyword ? 2 : 0);
    const value = expression.length > 0 ? variables.read(expression, call) : notWorkedOut(call.node);
    if (isSpread && value.kind === "list") return value.items.slice(0, MOST_PARAMETERS + 1).map((value) => ({ value }));
    const name = isKeyword ? readName(part[0].text) : undefined;
    // Python's keywords may come in any order, so only a known one tells which number is which.
    const isUnplaced = isKeyword && !name && is(part[1], "=") && value.kind === "number";
    return [{ value: isUnplaced ? notWorkedOut(part[0]) : value, name }];
  });
}

/** What the call's statement says that it should give, or a later one about the variable that keeps its result. */
function answerTo(call: Call, others: readonly Call[], variables: Variables): Value | undefined {
  const words = new Map<string, Node>();
  const keeper = words.get(KEEPS.exec(sketchRound(call, words))?.[1] ?? "");
  // The variable is followed until it may change, or until another call is made.
  const { start, end, callee } = call.node;
  const next = others.find(({ node }) => node.start > end && !node.commented && node.callee === callee);
  const isBetween = ({ node }: Site): boolean => node.start > start && node.start < (next?.node.start ?? Infinity);
  const later = keeper ? variables.mentionsAfter(keeper).filter(isBetween).slice(0, 8) : [];
  const change = later.findIndex((site) => variables.useAt(site) !== "harmless");
  const unchanged = change === -1 ? later : later.slice(0, change + 1);
  const sites = [call, ...unchanged.filter(({ statement }) => statement.block === call.statement.block)];
  return sites.map((site) => asserted(site, variables)).find(Boolean) ?? sites.map(remarked).find(Boolean);
}

function asserted(site: Site, variables: Variables): Value | undefined {
  const words = new Map<string, Node>();
  const text = sketchRound(site, words);
  const match = ASSERTIONS.map((pattern) => pattern.exec(text)).find(Boolean);
  const word = words.get(match?.slice(1).find(Boolean) ?? "");
  return word && variables.read([word], site);
}

function remarked(site: Site): Value | undefined {
  const last = site.statement.nodes.at(-1)!;
  const digits = answerInRemark(site.node.remark ?? last.remark ?? "");
  return digits && ONLY_SHOWS.test(sketchRound(site)) ? { ...last, kind: "number", text: digits } : undefined;
}

function sketchRound({ node, statement }: Site, words?: Map<string, Node>): string {
  const text = sketch(statement.nodes, node, words);
  return (node.kind === "group" ? text.replace(RECEIVER, "§") : text).replace(/\bint\(§\)/, "§");
}
