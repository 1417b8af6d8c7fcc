export type Shape = "number" | "numbers" | "rows of numbers" | "strings";

export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  /** What else people call it, in lower case and without digits or underscores. */
  readonly aliases?: readonly string[];
  /** A script may be left out, and is then empty. */
  readonly optional?: boolean;
}

/** The parameters of the original problem's `solution`. They tell one puzzle from another in pasted text and in code. */
export interface Signature {
  /** The keys of its input, in the order of the original function's arguments. The first is a list. */
  readonly parameters: readonly Parameter[];
  /** A sentence that says what this puzzle needs, for whoever pasted part of one. */
  readonly needs: string;
  /** Whether a first argument is typical of this puzzle. It is asked only when the rest of the text leaves doubt. */
  resembles(first: unknown): boolean;
}
