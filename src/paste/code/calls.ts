// Call     = name "(" Argument ( "," Argument )* ")"
// Argument = ( name ( "=" | ":" ) )? Expression | ( "*" | "**" | "..." ) Expression
//
// A call gives one case, or one for each round of the loops that give it its values.
import { type Answer, type Argument, type Case, checkCaseCount, isWhole, matchesOf, MOST_PARAMETERS } from "../cases";
import { type ParameterName, readParameterName } from "../labels";
import type { Place } from "../place";
import { SOLUTION } from "../syntax/blocks";
import { contents, type Group, is, splitAt } from "../syntax/brackets";
import { type Call, callsIn, type Outline } from "../syntax/outline";
import { notWorkedOut, placeOf, type Value } from "../values";
import { answerTo } from "./assertions";
import { readArguments } from "./expressions";
import { Rounds } from "./rounds";
import { answerInRow } from "./row-answers";
import type { Reading, Variables } from "./variables";

export interface Calls {
  readonly cases: readonly Case[];
  /** Whether any of the cases is from a call of `solution`. */
  readonly callSolution: boolean;
  /** A call that is given values by a loop or from elsewhere. It may be meant for rows that it was not seen to get. */
  readonly indirect?: Place;
  /** The parameter that each variable is passed as. */
  readonly variables: ReadonlyMap<string, ParameterName>;
}

/** A function of such a name, or a bare tuple, takes the answer after the arguments. */
const TAKES_ANSWER = /^$|test|check|assert|verify|case|^of$/i;
/** Past this many, a loop is left at its first round that gives no case, so that no text is slow to read. */
const MOST_EMPTY_ROUNDS = 1000;

/** Finds the cases that calls of `solution` give. Where there are none, any function that is given a puzzle counts. */
export function findCalls(outline: Outline, variables: Variables): Calls {
  return new CallFinder(callsIn(outline), variables).findAll();
}

class CallFinder {
  private readonly cases: Case[] = [];
  private readonly names = new Map<string, ParameterName>();
  private indirect?: Place;
  private emptyRounds = 0;

  constructor(
    private readonly calls: readonly Call[],
    private readonly variables: Variables,
  ) {}

  findAll(): Calls {
    this.readEach(callsSolution, (call, reading) => this.readSolutionCall(call, reading));
    const callSolution = this.cases.length > 0;
    if (!callSolution && !this.indirect)
      this.readEach(mayBeGivenPuzzle, (call, reading) => this.readOtherCall(call, reading));
    return { cases: this.cases, callSolution, indirect: this.indirect, variables: this.names };
  }

  /** Reads each round of each such call. */
  private readEach(isSuch: (call: Call) => boolean, read: (call: Call, reading: Reading) => Case | undefined): void {
    for (const call of this.calls.filter(isSuch)) {
      const rounds = new Rounds();
      let found: Case | undefined;
      do {
        found = read(call, { call, rounds, depth: 0 });
        if (found) this.cases.push(found);
        if (found && rounds.isLooping && !call.node.commented) this.indirect ??= call.node;
        checkCaseCount(this.cases.length);
      } while (rounds.next() && (found || this.emptyRounds++ < MOST_EMPTY_ROUNDS));
    }
  }

  private readSolutionCall(call: Call, reading: Reading): Case | undefined {
    const { callee, commented } = call.node;
    const args = this.argumentsOf(call, reading);
    const faults = args.map(({ value }) => value).filter((value) => value.kind === "fault");
    const isBroken = faults.some(({ isUnknown }) => !isUnknown);
    // A comment may speak of a call without giving one, and a helper may be called `solve`.
    const mustBeWhole = commented || !callee.startsWith("solution");
    const isCase = mustBeWhole ? isPuzzle(args) : isBroken || faults.length < args.length;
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
    const parts = readArguments(node, MOST_PARAMETERS + 2, this.variables.lookUp(reading));
    // Python's `**case` passes a record by its keys. Its stars are dropped, as those of Markdown are.
    const record = parts.length === 1 && parts[0].value.kind === "list" ? parts[0].value : undefined;
    const names = record?.keys?.map((key) => readParameterName(key ?? ""));
    if (record && names?.every(Boolean)) return record.items.map((value, index) => ({ value, name: names[index] }));
    return parts.map(({ key, value }) => {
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
