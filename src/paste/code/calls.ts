// Call     = name "(" Argument ( "," Argument )* ")"
// Argument = ( name ( "=" | ":" ) )? Expression | ( "*" | "..." ) Expression
//
// A call gives one case, or one for each round of the loops that give it its values.
import { type Answer, type Argument, type Case, checkCaseCount, isWhole, matchesOf, MOST_PARAMETERS } from "../cases";
import { type AnswerLabel, type ParameterName, readAnswerLabel, readParameterName } from "../labels";
import type { Place } from "../place";
import { SOLUTION } from "../syntax/blocks";
import { contents, type Group, is, splitAt } from "../syntax/brackets";
import { type Call, callsIn, type Outline } from "../syntax/outline";
import { notWorkedOut, placeOf, type Value } from "../values";
import { answerTo } from "./assertions";
import { partOf, readArguments } from "./expressions";
import { Rounds } from "./rounds";
import type { Reading, Variables } from "./variables";

export interface Calls {
  readonly cases: readonly Case[];
  /** Whether any of the cases is from a call of `solution`. */
  readonly callSolution: boolean;
  /** This call is given values by a loop or from elsewhere, so it may be meant for a case that it was not seen to get. */
  readonly indirect?: Place;
  /** The parameter that each variable is passed as. */
  readonly variables: ReadonlyMap<string, ParameterName>;
}

/** A function of such a name, or a bare tuple, takes the answer after the arguments. */
const TAKES_ANSWER = /^$|test|check|assert|verify|case|^of$/i;

/** Finds the cases that calls of `solution` give. Where there are none, any function that is given a puzzle counts. */
export function findCalls(outline: Outline, variables: Variables): Calls {
  return new CallFinder(callsIn(outline), variables).findAll();
}

class CallFinder {
  private readonly cases: Case[] = [];
  private readonly names = new Map<string, ParameterName>();
  private indirect?: Place;

  constructor(
    private readonly calls: readonly Call[],
    private readonly variables: Variables,
  ) {}

  findAll(): Calls {
    for (const call of this.calls.filter(callsSolution))
      this.eachRound(call, (reading) => this.readSolutionCall(call, reading));
    const callSolution = this.cases.length > 0;
    if (!callSolution && !this.indirect) {
      for (const call of this.calls.filter(mayBeGivenPuzzle))
        this.eachRound(call, (reading) => this.readOtherCall(call, reading));
    }
    return { cases: this.cases, callSolution, indirect: this.indirect, variables: this.names };
  }

  /** It stops at the first round that gives no case. */
  private eachRound(call: Call, read: (reading: Reading) => Case | undefined): void {
    const rounds = new Rounds();
    do {
      const found = read({ call, rounds, depth: 0 });
      if (!found) return;
      if (rounds.isLooping && !call.node.commented) this.indirect ??= call.node;
      this.cases.push(found);
      checkCaseCount(this.cases.length);
    } while (rounds.next());
  }

  private readSolutionCall(call: Call, reading: Reading): Case | undefined {
    const { callee, commented } = call.node;
    const args = this.argumentsOf(call, reading);
    const faults = args.map(({ value }) => value).filter((value) => value.kind === "fault");
    const isBroken = faults.some(({ isUnknown }) => !isUnknown);
    // A comment may speak of a call without giving one, and a helper may be called `solve`.
    const mustBeWhole = commented || !callee.startsWith("solution");
    const isCase = mustBeWhole ? isPuzzle(args) : isBroken || faults.length < args.length || reading.rounds.isLooping;
    if (isCase) return this.caseOf(call, args, reading);
    if (!commented && faults.length > 0) this.indirect ??= call.node;
    return undefined;
  }

  private readOtherCall(call: Call, reading: Reading): Case | undefined {
    const args = this.argumentsOf(call, reading);
    if (isPuzzle(args)) return this.caseOf(call, args, reading);
    const allButLast = args.slice(0, -1);
    if (!isPuzzle(allButLast) || placeOf(args[0].value).start > call.node.start) return undefined;
    return this.caseOf(call, allButLast, reading, TAKES_ANSWER.test(call.node.callee) ? args.at(-1)!.value : null);
  }

  /** `given` is the answer that the call itself is passed, or null if it can have none. */
  private caseOf(call: Call, args: Argument[], reading: Reading, given?: Value | null): Case {
    const { node, statement } = call;
    const row = reading.rounds.current.at(0)?.row;
    const answer =
      given === undefined ? (answerTo(call, this.variables, reading) ?? answerInRow(reading.rounds, args)) : given;
    const answers: Answer[] = answer?.kind === "number" ? [{ value: answer, label: "stated" }] : [];
    if (row) {
      // A counter has no place of its own among the cases.
      const place = placeOf(row.kind === "number" ? args[0].value : row);
      return { args, answers, first: place, last: place, block: statement.block, call: node };
    }
    this.nameVariables(node, args);
    // A case begins at its call, or at the last of its values that is written above the call.
    const above = args.map(({ value }) => placeOf(value)).filter(({ start }) => start < node.start);
    const first = above.sort((one, other) => one.start - other.start).at(-1) ?? node;
    return { args, answers, first, last: node, block: statement.block, call: node };
  }

  private nameVariables(call: Group, args: readonly Argument[]): void {
    const match = matchesOf(args).find(({ missing }) => missing.length === 0);
    const written = splitAt(contents(call), ",");
    if (!match || written.length !== args.length) return;
    [...match.values.keys()].forEach((parameter, index) => {
      const [node, more] = written[index];
      if (node.kind === "word" && !more) this.names.set(node.text, [parameter]);
    });
  }

  private argumentsOf({ node }: Call, reading: Reading): Argument[] {
    // Past the arguments and the answer, one more is enough to show that there are too many.
    return readArguments(node, MOST_PARAMETERS + 2, this.variables.lookUp(reading)).map(({ key, value }) => {
      const name = key && readParameterName(key.text);
      // Keywords may come in any order, so only a known one tells which of two alike values is which.
      const hasUnknownPlace =
        key && !name && value.kind === "number" && is(node.nodes[node.nodes.indexOf(key) + 1], "=");
      const inner =
        value.kind === "list" && value.shape === "mixed" ? value.items.find(({ kind }) => kind === "fault") : undefined;
      return { value: hasUnknownPlace ? notWorkedOut(key) : (inner ?? value), name };
    });
  }
}

function isPuzzle(args: readonly Argument[]): boolean {
  return isWhole(args) && args.every(({ value }) => value.kind !== "fault");
}

/** A recursive call is no case. */
function callsSolution({ node, statement }: Call): boolean {
  return SOLUTION.test(node.callee) && (statement.block.within !== "solution" || node.commented);
}

function mayBeGivenPuzzle({ node: { callee, nodes }, statement }: Call): boolean {
  // Literals in brackets of their own are data, which is read later, and so is an object.
  const isData = callee ? nodes[0]?.kind === "number" : nodes[0]?.kind !== "word" || is(nodes[1], ":", "=");
  return !isData && nodes.length >= 3 && !/print|^log$|^zip$|^for$/i.test(callee) && !statement.block.within;
}

/** Gives the number in a loop's row that a key or a name calls the answer, or that ends the row and has no name. */
function answerInRow(rounds: Rounds, args: readonly Argument[]): Value | undefined {
  const isSpare = (value: Value | undefined): boolean =>
    value?.kind === "number" && !args.some((arg) => arg.value === value);
  for (const { loop, row } of rounds.current) {
    const named = loop.targets.map(({ node, path }) => ({ label: node.text, value: partOf(row, path, node) }));
    const wholes = named.flatMap(({ value }) => (value.kind === "list" && value.shape === "mixed" ? value : []));
    const keyed = wholes.flatMap(({ items, keys }) => items.map((value, index) => ({ label: keys?.[index], value })));
    const spare = [...named, ...keyed].filter(({ value }) => isSpare(value));
    const labelled = (kind: AnswerLabel): Value | undefined =>
      spare.find(({ label }) => label && readAnswerLabel(label) === kind)?.value;
    const last = wholes.find(({ keys, items }) => !keys && items.at(-2) === args.at(-1)?.value)?.items.at(-1);
    const answer = labelled("stated") ?? labelled("output") ?? (isSpare(last) ? last : undefined);
    if (answer) return answer;
  }
  return undefined;
}
