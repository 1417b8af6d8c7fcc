// The text of a file is only skimmed for its statements, which is safe because each guess is then put to the test.
import type { ProgrammingLanguage } from "./language";
import type { Source } from "./source";

const COMMENT = /^\s*(#|\/\/)/;
/** A line that is indented, blank or starts with a closing bracket belongs to the statement above it. */
const STARTS_STATEMENT = /^[^\s)\]}]/;

/** A statement at the top level, which runs when the file is loaded. Lines are counted from 0. */
export interface Statement {
  readonly start: number;
  /** The line after its last. */
  readonly end: number;
  /** A line that is only a comment is empty here. */
  readonly lines: readonly string[];
}

export function statementsOf(language: ProgrammingLanguage, { text }: Source): Statement[] {
  if (!language.runsOnLoading) return [];
  const lines = text.split("\n").map((line) => (COMMENT.test(line) ? "" : line));
  const starts = [...lines.keys()].filter((index) => STARTS_STATEMENT.test(lines[index]));
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? lines.length;
    return { start, end, lines: lines.slice(start, end) };
  });
}

/** The other lines keep their numbers. */
export function withoutStatements(source: Source, statements: readonly Statement[]): Source {
  const lines = source.text.split("\n");
  for (const { start, end } of statements) lines.fill("", start, end);
  return { ...source, text: lines.join("\n") };
}

export function linesBefore(source: Source, end: number): Source {
  return { ...source, text: source.text.split("\n").slice(0, end).join("\n") };
}
