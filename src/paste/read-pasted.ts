// The reader never runs a text. It reads a closed set of forms, and refuses the rest
// with the line and a form that works.
import { catalog } from "../puzzles/catalog";
import type { Puzzle } from "../puzzles/puzzle";
import { badInput, fromPlainRefusal, type PlainRefusal, toPlainRefusal } from "../refusal";
import { attachAnswers, expectedOf } from "./answers";
import { matchBrackets } from "./brackets";
import { findCalls } from "./calls";
import { type Case, checkCaseCount, matchesOf, needsOf, puzzleOf, type UncheckedPuzzle } from "./cases";
import { damagedCases } from "./damage";
import { groupRows } from "./group-rows";
import { RowFinder } from "./items";
import { readParameterName } from "./labels";
import { readPlainRows } from "./plain-rows";
import { outline } from "./statements";
import { type Token, tokenise, toPlainCharacters } from "./tokens";
import { placeOf } from "./values";
import { Variables } from "./variables";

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
  // 1. The text is cut into tokens, then into brackets, then into statements and the blocks that they stand in.
  const text = toPlainCharacters(pasted);
  const tokens = tokenise(text);
  const code = outline(matchBrackets(tokens));

  // 2. Calls win. A variable counts as their argument only where nothing could have changed it.
  const variables = new Variables(code);
  const calls = findCalls(code, variables);

  // 3. The rest is data: tables, records and labelled values. Beside calls, only its whole rows are cases.
  const finder = new RowFinder(variables, calls);
  const data = groupRows(finder.findAll(code.statements), calls);
  const cases = [...calls.cases, ...data.cases];

  // 4. Nothing that looks like a case is dropped in silence.
  const readsCode = calls.cases.length === 0 || calls.loopsOverCases;
  const segments = finder.segments.filter(({ isCode, nodes }) => readsCode || !isCode || nodes[0]?.commented);
  cases.push(...damagedCases(text, segments, cases));
  cases.sort((one, other) => one.last.start - other.last.start);
  checkCaseCount(cases.length);

  // 5. A text with no list in it may hold one puzzle as plain rows.
  if (cases.every(({ args }) => args.every(({ value }) => value.kind === "number"))) {
    const plain = readPlainRows(tokens);
    if (plain) return [toFoundPuzzle(plain, true)];
    throw badInput(`The text holds no puzzle. ${needsOf(matchesOf([]))}`, { reason: "NO_PUZZLE" });
  }

  // 6. Each labelled answer goes to its case, and each case to the kind of puzzle whose signature it fits.
  attachAnswers(cases, data.answers);
  return cases.map((one) => toFoundPuzzle(one, cases.length === 1 && hasNoTraceOfScript(one, tokens)));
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
function toFoundPuzzle(pasted: Case, mayLackScript: boolean): FoundPuzzle {
  const place = pasted.isCall ? pasted.last : placeOf(pasted.args[0].value);
  const { line } = place;
  let expected: number | null = null;
  try {
    expected = expectedOf(pasted);
    return { expected, line, puzzle: puzzleOf(pasted.args, place, mayLackScript) };
  } catch (error) {
    return { expected, line, puzzle: toPlainRefusal(error) };
  }
}

/** A script in a form that was not understood must not turn into free play. */
function hasNoTraceOfScript({ args }: Case, tokens: readonly Token[]): boolean {
  const { end } = placeOf(args[0].value);
  const namesScript = (text: string): boolean => (readParameterName(text) ?? []).some(({ optional }) => optional);
  return !tokens.some(({ kind, start, text }) => kind !== "symbol" && (start >= end || namesScript(text)));
}
