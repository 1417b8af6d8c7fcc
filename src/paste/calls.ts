import { answerTo } from "./assertions";
import { contents, is, isGroup, type Node, splitAtCommas, touches } from "./brackets";
import { type Answer, type Argument, type Case, checkCaseCount, isWhole, MOST_PARAMETERS } from "./cases";
import { readParameterName } from "./labels";
import { type Call, type Outline, SOLUTION } from "./statements";
import { notWorkedOut, placeOf, type Value } from "./values";
import type { Variables } from "./variables";

export interface Calls {
  readonly cases: Case[];
  /** The brackets of those cases, which need no second reading. */
  readonly groups: Set<Node>;
  /** Whether `solution` is given values from elsewhere, as it is in a loop over a table of cases. */
  loopsOverCases: boolean;
}

/** A function of such a name, or a bare tuple, takes the answer after the arguments. */
const TAKES_ANSWER = /^$|test|check|assert|verify|case|^of$/i;

/** The cases that calls of `solution` give. Where there are none, any function that is given a puzzle counts. */
export function findCalls({ occurrences }: Outline, variables: Variables): Calls {
  const calls: Calls = { cases: [], groups: new Set(), loopsOverCases: false };
  const add = ({ node, statement }: Call, args: Argument[], answer: Value | undefined): void => {
    const earlier = args.map(({ value }) => placeOf(value)).filter(({ start }) => start < node.start);
    const first = earlier.sort((one, other) => one.start - other.start).at(-1) ?? node;
    const isAnswer = answer?.kind === "number" && !answer.text.startsWith("-");
    const answers: Answer[] = isAnswer ? [{ value: answer, label: "stated" }] : [];
    calls.groups.add(node);
    checkCaseCount(calls.cases.push({ args, answers, first, last: node, block: statement.block, isCall: true }));
  };
  const groups = [...occurrences.values()].filter((occurrence): occurrence is Call => occurrence.node.kind === "group");

  for (const call of groups) {
    const { callee, commented } = call.node;
    if (!SOLUTION.test(callee) || (call.statement.block.within === "solution" && !commented)) continue;
    const args = argumentsOf(call, variables);
    const isBroken = args.some(({ value }) => value.kind === "fault" && !value.isUnknown);
    const faults = args.filter(({ value }) => value.kind === "fault").length;
    // A comment may speak of a call without giving one, and a helper may be called `solve`.
    const isCase = commented || !callee.startsWith("solution") ? isWhole(args) : isBroken || faults < args.length;
    if (isCase) add(call, args, answerTo(call, groups, variables));
    else calls.loopsOverCases ||= !commented && !isBroken && faults > 0;
  }
  if (calls.cases.length > 0) return calls;

  for (const call of groups) {
    const { callee, nodes, start } = call.node;
    // Literals in brackets of their own are data, which is read later, and so is an object.
    const isData = callee ? nodes[0]?.kind === "number" : nodes[0]?.kind !== "word" || is(nodes[1], ":", "=");
    if (isData || nodes.length < 3 || /print|^log$/i.test(callee) || call.statement.block.within) continue;
    const args = argumentsOf(call, variables);
    const [rest, answer] = [args.slice(0, -1), TAKES_ANSWER.test(callee) ? args.at(-1)?.value : undefined];
    if (isWhole(args)) add(call, args, answerTo(call, groups, variables));
    else if (isWhole(rest) && placeOf(rest[0].value).start < start) add(call, rest, answer);
  }
  return { ...calls, loopsOverCases: calls.loopsOverCases || calls.cases.length > 0 };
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
    const name = isKeyword ? readParameterName(part[0].text) : undefined;
    // Python's keywords may come in any order, so only a known one tells which number is which.
    const isUnplaced = isKeyword && !name && is(part[1], "=") && value.kind === "number";
    return [{ value: isUnplaced ? notWorkedOut(part[0]) : value, name }];
  });
}
