import { badInput, type Refusal } from "../refusal";

/** Lines and columns are counted from 1. `start` and `end` are offsets in the text. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly start: number;
  end: number;
  /** Empty lines divide a text into paragraphs, which show what is written together. */
  readonly paragraph: number;
  /** Whether it is in a docstring or a comment that has its lines to itself. */
  readonly commented: boolean;
}

// Programs read these from an error's `extensions`, so none may be renamed.
/** Each `syntax`, and the `reason` that it makes more exact. */
const SYNTAX_FAULTS = {
  BRACKET: "SYNTAX",
  COMMENT: "SYNTAX",
  COMMA: "SYNTAX",
  ITEM: "SYNTAX",
  QUOTE: "SYNTAX",
  ROW: "SYNTAX",
  SIZE: "SYNTAX",
  NUMBER: "UNREADABLE_VALUE",
  COUNT: "AMBIGUOUS",
} as const;
export type Reason =
  keyof typeof SYNTAX_FAULTS | "MISSING_ARGUMENT" | "UNREADABLE_VALUE" | "UNCLEAR_EXPECTED" | "AMBIGUOUS";

export function refusal(cause: Reason, { line }: Pick<Place, "line">, message: string): Refusal {
  const reason = (SYNTAX_FAULTS as Partial<Record<Reason, string>>)[cause];
  return badInput(message, reason ? { reason, syntax: cause, line } : { reason: cause, line });
}

export function formatPlace({ line, column }: Pick<Place, "line" | "column">): string {
  return `line ${line}, column ${column}`;
}
