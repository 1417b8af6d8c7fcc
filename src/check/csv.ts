import { stringify } from "csv-stringify/sync";
import { answerOf } from "../puzzles/answer";
import type { CheckResult } from "./check-file";
import { printableLine } from "./printable";

const COLUMNS = ["file", "puzzle", "verdict", "cases", "expected", "got", "message"] as const;
/** In some countries a spreadsheet also splits at a semicolon, unless it is quoted. */
const FORMAT = { record_delimiter: "windows", escape_formulas: true, quoted_match: /;/ } as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** Without the byte-order mark, Excel reads the file in the system's legacy encoding. */
export const CSV_HEADER = stringify([COLUMNS], { ...FORMAT, bom: true });

/** One row of `--csv`. Only the message depends on the language. */
export function toCsvRow(result: CheckResult, message: string): string {
  const { file, kind, verdict, cases } = result;
  const row: Row = { file, puzzle: kind, verdict, cases, message };
  if ("outcome" in result) {
    row.expected = answerOf(result.puzzle);
    if ("returned" in result.outcome) row.got = result.outcome.returned;
  }
  // A spreadsheet may trim a cell, so a space must not hide the start of a formula.
  const cells = COLUMNS.map((column) => row[column]).map((cell) =>
    typeof cell === "string" ? printableLine(cell).trim() : cell,
  );
  return stringify([cells], FORMAT);
}
