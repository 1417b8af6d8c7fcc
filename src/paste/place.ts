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

// Programs read these from an error's `extensions`, so none may be renamed. Each of the first has the reason "SYNTAX".
const SYNTAX_FAULTS = ["BRACKET", "COMMENT", "COMMA", "ITEM", "ROW", "SIZE"] as const;
export type Reason =
  (typeof SYNTAX_FAULTS)[number] | "MISSING_ARGUMENT" | "UNREADABLE_VALUE" | "UNCLEAR_EXPECTED" | "AMBIGUOUS";

export function refusal(reason: Reason, { line }: Pick<Place, "line">, message: string): Refusal {
  const syntax = SYNTAX_FAULTS.find((one) => one === reason);
  return badInput(message, syntax ? { reason: "SYNTAX", syntax, line } : { reason, line });
}

export function formatPlace({ line, column }: Pick<Place, "line" | "column">): string {
  return `line ${line}, column ${column}`;
}
