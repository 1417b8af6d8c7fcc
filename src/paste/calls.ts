import { answerTo } from "./assertions";
import { contents, is, isGroup, type Node, splitAt, touches } from "./brackets";
import { type Answer, type Argument, type Case, checkCaseCount, isWhole, MOST_PARAMETERS } from "./cases";
import { readParameterName } from "./labels";
import { type Call, type Outline, SOLUTION } from "./statements";
import { notWorkedOut, placeOf, type Value } from "./values";
import type { Variables } from "./variables";

export interface Calls {
  readonly cases: readonly Case[];
  /** Whether `solution` is given values from elsewhere, as it is in a loop over a table of cases. */
  readonly loopsOverCases: boolean;
}

/** A function of such a name, or a bare tuple, takes the answer after the arguments. */
const TAKES_ANSWER = /^$|test|check|assert|verify|case|^of$/i;

/** Finds the cases that calls of `solution` give. Where there are none, any function that is given a puzzle counts. */
export function findCalls({ occurrences }: Outline, variables: Variables): Calls {
  const calls = [...occurrences.values()].filter((one): one is Call => one.node.kind === "group");
  const cases: Case[] = [];
  const add = ({ node, statement }: Call, args: Argument[], answer: Value | undefined): void => {
    // A case begins at its call, or at the last of its values that is written above the call.
    const above = args.map(({ value }) => placeOf(value)).filter(({ start }) => start < node.start);
    const first = above.sort((one, other) => one.start - other.start).at(-1) ?? node;
    const answers: Answer[] = answer?.kind === "number" ? [{ value: answer, label: "stated" }] : [];
    cases.push({ args, answers, first, last: node, block: statement.block, isCall: true });
    checkCaseCount(cases.length);
  };

  let loopsOverCases = false;
  for (const call of calls.filter(callsSolution)) {
    const { callee, commented } = call.node;
    const args = argumentsOf(call, variables);
    const faults = args.map(({ value }) => value).filter((value) => value.kind === "fault");
    const isBroken = faults.some(({ isUnknown }) => !isUnknown);
    // A comment may speak of a call without giving one, and a helper may be called `solve`.
    const mustBeWhole = commented || !callee.startsWith("solution");
    const isCase = mustBeWhole ? isWhole(args) : isBroken || faults.length < args.length;
    if (isCase) add(call, args, answerTo(call, calls, variables));
    else if (!commented && !isBroken && faults.length > 0) loopsOverCases = true;
  }
  if (cases.length > 0) return { cases, loopsOverCases };

  for (const call of calls.filter(mayBeGivenPuzzle)) {
    const args = argumentsOf(call, variables);
    const allButLast = args.slice(0, -1);
    if (isWhole(args)) {
      add(call, args, answerTo(call, calls, variables));
    } else if (isWhole(allButLast) && placeOf(args[0].value).start < call.node.start) {
      add(call, allButLast, TAKES_ANSWER.test(call.node.callee) ? args.at(-1)?.value : undefined);
    }
  }
  return { cases, loopsOverCases: loopsOverCases || cases.length > 0 };
}

/** A recursive call is no case. */
function callsSolution({ node, statement }: Call): boolean {
  return SOLUTION.test(node.callee) && (statement.block.within !== "solution" || node.commented);
}

function mayBeGivenPuzzle({ node: { callee, nodes }, statement }: Call): boolean {
  // Literals in brackets of their own are data, which is read later, and so is an object.
  const isData = callee ? nodes[0]?.kind === "number" : nodes[0]?.kind !== "word" || is(nodes[1], ":", "=");
  return !isData && nodes.length >= 3 && !/print|^log$|^zip$/i.test(callee) && !statement.block.within;
}

function argumentsOf(call: Call, variables: Variables): Argument[] {
  // A curried function takes its arguments in several pairs of brackets.
  const next = call.siblings[call.index + 1];
  const groups = isGroup(next, "(") && touches(call.node, next) ? [call.node, next] : [call.node];
  // Past the arguments and the answer, one more part is enough to show that there are too many.
  const parts = groups.flatMap((group) => splitAt(contents(group), ",")).slice(0, MOST_PARAMETERS + 2);
  return parts.flatMap((part) => readArgument(part, call, variables));
}

/** Gives one argument, or several for a spread such as `*args`. */
function readArgument(nodes: readonly Node[], call: Call, variables: Variables): Argument[] {
  const isSpread = is(nodes[0], "*", "...");
  const isKeyword = nodes[0]?.kind === "word" && is(nodes[1], "=", ":");
  const expression = nodes.slice(isSpread ? 1 : isKeyword ? 2 : 0);
  const value = expression.length > 0 ? variables.read(expression, call) : notWorkedOut(call.node);
  if (isSpread && value.kind === "list") return value.items.slice(0, MOST_PARAMETERS + 1).map((value) => ({ value }));
  const name = isKeyword ? readParameterName(nodes[0].text) : undefined;
  // Python's keywords may come in any order, so only a known one tells which number is which.
  const hasUnknownPlace = isKeyword && !name && is(nodes[1], "=") && value.kind === "number";
  return [{ value: hasUnknownPlace ? notWorkedOut(nodes[0]) : value, name }];
}
