import type { PuzzleKind } from "../puzzles/catalog";
import { Refusal } from "../refusal";
import { type PastedPuzzle, readPasted } from "./read-pasted";

/** A thrown error loses its code on the way between threads, so a refusal is sent as a value. */
export type Outcome<Value> = { value: Value } | { refusal: Pick<Refusal, "code" | "message" | "details"> };

export interface FoundPuzzle extends Omit<PastedPuzzle, "create"> {
  readonly puzzle: Outcome<{ kind: PuzzleKind; input: object }>;
}

/** This is what the worker thread runs. */
export function read(text: string): Outcome<FoundPuzzle[]> {
  return attempt(() => readPasted(text).map(toFoundPuzzle));
}

function toFoundPuzzle(pasted: PastedPuzzle): FoundPuzzle {
  const puzzle = attempt(() => {
    const { kind, input } = pasted.create();
    return { kind, input };
  });
  return { expected: pasted.expected, line: pasted.line, puzzle };
}

function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { code: error.code, message: error.message, details: error.details } };
  }
}
