import { type PlainRefusal, toPlainRefusal } from "../refusal";
import { findPuzzles, type FoundPuzzle } from "./read-pasted";

/** This is what the worker thread runs. */
export function read(text: string): FoundPuzzle[] | PlainRefusal {
  try {
    return findPuzzles(text);
  } catch (error) {
    return toPlainRefusal(error);
  }
}
