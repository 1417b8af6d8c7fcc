// Reads puzzles out of pasted text, and never runs it. It reads a closed set of forms, and refuses the rest with the
// line and a form that works. Each file has its part of the grammar at the top.
//
// Text = ( Call | Data | any other code or prose )*  |  PlainRows
//
//   Call       solution(board, [2,2])          code/calls.ts
//     its arguments                            code/expressions.ts, lists.ts
//     their variables                          syntax/assignments.ts, code/uses.ts
//     a loop over cases                        code/loops.ts, code/sources.ts
//     its expected answer                      code/assertions.ts
//   Data       | [[0,1],[2,1]] | [2,2] | 2 |   data/rows.ts, data/items.ts
//     a header, and labels                     data/tables.ts, labels.ts
//     the rows that make one case              data/group-rows.ts, data/variable-sets.ts
//   PlainRows  as on standard input            data/plain-rows.ts
import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { badInput, fromPlainRefusal, type PlainRefusal, toPlainRefusal } from "../refusal";
import { attachAnswers, dropNumbering, expectedOf } from "./answers";
import { type Case, checkCaseCount, matchesOf, needsOf, puzzleOf, type UncheckedPuzzle } from "./cases";
import { findCalls } from "./code/calls";
import { Variables } from "./code/variables";
import { damagedCases, withLostQuote } from "./data/damage";
import { groupRows } from "./data/group-rows";
import { readPlainRows } from "./data/plain-rows";
import { RowFinder } from "./data/rows";
import { withSemicolonsAsBars } from "./data/tables";
import { readParameterName } from "./labels";
import { matchBrackets } from "./syntax/brackets";
import { toPlainCharacters } from "./syntax/characters";
import { withoutFrontMatter, withoutPrintedOutput, withoutTemplateText } from "./syntax/ignored";
import { outline } from "./syntax/outline";
import { type Token, tokenise } from "./syntax/tokens";
import { placeOf } from "./values";

export interface PastedPuzzle {
  /** The answer that the text gave, if it gave one. */
  readonly expected: number | null;
  /** The line, counted from 1, of its call, or else the one where its first argument starts. */
  readonly line: number;
  /** Throws a Refusal when this one is refused; the others are still read. */
  create(): Puzzle;
}

/** This is a pasted puzzle as plain data, which a worker thread can send. */
export interface FoundPuzzle extends Omit<PastedPuzzle, "create"> {
  readonly puzzle: UncheckedPuzzle | PlainRefusal;
}

/** Refuses a text that is broken as a whole or holds no puzzle. No puzzle is built until it is asked for. */
export function readPasted(text: string): PastedPuzzle[] {
  return findPuzzles(text).map(toPastedPuzzle);
}

export function findPuzzles(pasted: string): FoundPuzzle[] {
  const text = withSemicolonsAsBars(withoutFrontMatter(toPlainCharacters(pasted)));
  try {
    const tokens = withoutPrintedOutput(tokenise(withoutTemplateText(text)));
    const cases = findCases(text, tokens);
    if (cases.length === 0) return [toFoundPuzzle(readPlainRows(tokens) ?? refuseAsEmpty(), true, text)];
    return cases.map((one) => toFoundPuzzle(one, cases.length === 1 && hasNoTraceOfScript(one, tokens), text));
  } catch (error) {
    throw withLostQuote(error, text);
  }
}

/** Gives the cases that are written with lists, in the order of the text. */
function findCases(text: string, tokens: readonly Token[]): Case[] {
  // 1. The tokens are grouped by their brackets, then into statements and the blocks that they stand in.
  const code = outline(matchBrackets(tokens));

  // 2. Calls win. A variable counts as their argument only where nothing could have changed it.
  const variables = new Variables(code);
  const calls = findCalls(code, variables);

  // 3. The rest is data: tables, records and labelled values. Beside calls, only its whole rows are cases.
  const finder = new RowFinder(variables, calls);
  const data = groupRows(finder.findAll(code.statements), calls);
  const cases = [...calls.cases, ...data.cases];

  // 4. Nothing that looks like a case is dropped in silence.
  const readsCode = !calls.callSolution || calls.indirect !== undefined;
  const segments = finder.segments.filter(({ isCode, nodes }) => readsCode || !isCode || nodes[0]?.commented);
  cases.push(...damagedCases(text, segments, cases));
  cases.sort((one, other) => one.last.start - other.last.start);
  checkCaseCount(cases.length);
  if (cases.every(({ args }) => args.every(({ value }) => value.kind === "number"))) return [];

  // 5. Each labelled answer goes to its case.
  dropNumbering(cases);
  attachAnswers(cases, data.answers);
  return cases;
}

function refuseAsEmpty(): never {
  throw badInput(`The text holds no puzzle. ${needsOf(matchesOf([]))}`, { reason: "NO_PUZZLE" });
}

export function onlyPuzzleOf(puzzles: readonly PastedPuzzle[]): Puzzle {
  if (puzzles.length === 1) return puzzles[0].create();
  throw badInput(`The text holds ${puzzles.length} puzzles. Give exactly one.`, { reason: "AMBIGUOUS" });
}

export function toPastedPuzzle({ expected, line, puzzle }: FoundPuzzle): PastedPuzzle {
  const create = (): Puzzle => {
    if ("code" in puzzle) throw fromPlainRefusal(puzzle);
    return catalog[puzzle.kind].create(puzzle.input);
  };
  return { expected, line, create };
}

/** A fault in the answer or the arguments is kept, so that it refuses only its own puzzle. */
function toFoundPuzzle(pasted: Case, mayLackScript: boolean, text: string): FoundPuzzle {
  const place = pasted.call ? pasted.last : placeOf(pasted.args[0].value);
  const { line } = place;
  let expected: number | null = null;
  try {
    expected = expectedOf(pasted);
    return { expected, line, puzzle: puzzleOf(pasted.args, place, mayLackScript) };
  } catch (error) {
    return { expected, line, puzzle: toPlainRefusal(withLostQuote(error, text)) };
  }
}

/** A script in a form that was not understood must not turn into free play. */
function hasNoTraceOfScript({ args }: Case, tokens: readonly Token[]): boolean {
  const { end } = placeOf(args[0].value);
  const namesScript = (text: string): boolean => (readParameterName(text) ?? []).some(({ optional }) => optional);
  return !tokens.some(({ kind, start, text }) => kind !== "symbol" && (start >= end || namesScript(text)));
}
