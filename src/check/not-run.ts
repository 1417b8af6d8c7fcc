import { english } from "./words/english";
import type { Phrase } from "./words/words";

/** The file cannot be checked at all. */
export class NotRun extends Error {
  /** The cause on one line, and then whatever the compiler or the solution said. */
  readonly phrase: Phrase;

  constructor(cause: Phrase, ...details: (Phrase | string)[]) {
    const phrase: Phrase = (words) =>
      [cause, ...details]
        .map((part) => (typeof part === "string" ? part : part(words)))
        .filter(Boolean)
        .join("\n");
    super(phrase(english));
    this.phrase = phrase;
  }
}

/** The file's top-level code throws, crashes or never ends. */
export class FailsToLoad extends NotRun {
  constructor(
    cause: Phrase,
    readonly details: readonly (Phrase | string)[] = [],
    /** Where the top-level code had got to, if that is known. */
    readonly topLevelLine?: number,
  ) {
    super(cause, ...details);
  }
}
