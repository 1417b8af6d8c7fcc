import { badInput, Refusal } from "../refusal";
import type { Puzzle } from "../puzzles/puzzle";
import { isList } from "./argument";
import { findArguments } from "./find-arguments";
import { withoutPrintedOutput } from "./judge-output";
import { readName } from "./names";
import { nest } from "./nest";
import { plainLinesOf } from "./plain-lines";
import { readPlainRows } from "./plain-rows";
import { checkNotPartlyCommented, chooseReading, expectedOf, WHAT_PUZZLES_NEED } from "./read-case";
import { inputOf } from "./reading";
import { type Case, splitCases } from "./split-cases";
import { type Token, tokenise } from "./tokenise";
import type { Value } from "./value";

export interface PastedPuzzle {
  /** The answer that the text gave, if it gave one. */
  readonly expected: number | null;
  /** The line, counted from 1, where its first argument starts. */
  readonly line: number;
  /** Throws a Refusal when this one is refused; the others are still read. */
  create(): Puzzle;
}

/** Refuses a text that is broken as a whole or holds no puzzle. No puzzle is built until it is asked for. */
export function readPasted(text: string): PastedPuzzle[] {
  const tokens = withoutPrintedOutput(tokenise(text));
  const found = findArguments(nest(tokens));
  if (found.some(isList)) {
    const cases = splitCases(found);
    const isAlone = cases.length === 1;
    const mayLackScript = isAlone && hasNoTraceOfScript(cases[0], tokens);
    if (cases.length > 0) return cases.map((one) => toPastedPuzzle(one, { mayLackScript, isAlone }));
  } else {
    const plain = readPlainRows(plainLinesOf(tokens));
    if (plain) return [toPastedPuzzle(plain, { mayLackScript: true, isAlone: true })];
  }
  throw badInput(`The text holds no puzzle. ${WHAT_PUZZLES_NEED}`);
}

export function readOnePasted(text: string): Puzzle {
  const puzzles = readPasted(text);
  if (puzzles.length === 1) return puzzles[0].create();
  throw badInput(`The text holds ${puzzles.length} puzzles. Give exactly one.`);
}

function toPastedPuzzle(
  pasted: Case,
  { mayLackScript, isAlone }: { mayLackScript: boolean; isAlone: boolean },
): PastedPuzzle {
  const create = (): Puzzle => {
    if (!isAlone) checkNotPartlyCommented(pasted);
    const reading = chooseReading(pasted, mayLackScript);
    return reading.descriptor.create(inputOf(reading));
  };
  const line = (pasted.given[0]?.value ?? pasted.stray).line;
  try {
    return { expected: expectedOf(pasted), line, create };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An unclear answer refuses only its own puzzle.
    return {
      expected: null,
      line,
      create() {
        throw error;
      },
    };
  }
}

/** A script in a form that was not understood must not turn into free play. */
function hasNoTraceOfScript({ given }: Case, tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind }) => kind === "number" || kind === "string" || kind === "word");
  return (
    given.length === 1 &&
    lastItemOf(given[0].value) === words.at(-1) &&
    !words.some(({ kind, text }) => kind !== "number" && readName(text)?.some(({ optional }) => optional))
  );
}

function lastItemOf(value: Value | undefined): Value | undefined {
  return value?.kind === "list" ? lastItemOf(value.items.at(-1)) : value;
}
