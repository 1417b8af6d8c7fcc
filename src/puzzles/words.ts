// What the sentences about a puzzle have in common. The command line and the page share them.
import { formatCount } from "../limits";
import type { Puzzle } from "./kinds";

export { formatCount };

export const languages = ["en", "ko"] as const;

export type Language = (typeof languages)[number];

/** One move, as the states on either side of it. */
export interface PlayedMove<Of extends Puzzle = Puzzle> {
  readonly puzzle: Of;
  readonly before: Of["start"];
  readonly after: Of["start"];
}

/** The types make a missing translation an error. */
export function inEachLanguage<Words>(wordings: { en: Words; ko: NoInfer<Words> }): Record<Language, Words> {
  return wordings;
}

/** For English nouns with a regular plural: "1 move", "2,000 moves". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the sentences that apply. */
export function paragraph(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
