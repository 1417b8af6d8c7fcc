import { catalog, type PuzzleKind } from "../../puzzles/catalog";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Language } from "../../puzzles/words";
import { english } from "./english";
import { korean } from "./korean";

export type Words = typeof english;

/** Something to say, in whichever words it is given. One result is told both in the user's language and as JSON. */
export type Phrase = (words: Words) => string;

export const wordsIn: Readonly<Record<Language, Words>> = { en: english, ko: korean };

export function nameOf(kind: PuzzleKind, words: Words): string {
  return words.puzzle(kind.toLowerCase());
}

export function sizeOf({ kind, input }: Puzzle, words: Words): string {
  return catalog[kind].describeSize(input, words.language);
}
