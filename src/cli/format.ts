import stringWidth from "string-width";
import { formatCount } from "../limits";
import type { Amount } from "../store/selection";

export type Row = readonly (string | number)[];

/** A terminal would obey these, or let them break a line or turn the rest of it round. */
const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function formatAmount({ sessions, events }: Amount): string {
  const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
  return `${counted(sessions, "session")} with ${counted(events, "event")}`;
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / (1024 * 1024)).toFixed(1)} MB`;
}

export function formatTime(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

/** Keeps anyone's text from acting on a terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(NOT_TEXT, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function formatJson(value: object): string {
  return printable(JSON.stringify(value));
}

/** Lines the rows up in columns. */
export function formatTable(rows: readonly Row[]): string {
  return new Table().format(rows);
}

/** A table that is printed in parts. A column widens when a part needs it to, and then stays that wide. */
export class Table {
  private readonly widths: number[] = [];

  format(rows: readonly Row[]): string {
    const { widths } = this;
    const lines = rows.map((row) =>
      row.map((value, column) => {
        const text = typeof value === "number" ? formatCount(value) : printable(value);
        const width = stringWidth(text);
        widths[column] = Math.max(widths[column] ?? 0, width);
        return { text, width };
      }),
    );
    return lines
      .map((cells) => cells.map(({ text, width }, column) => text + " ".repeat(widths[column] - width)))
      .map((cells) => cells.join("  ").trimEnd())
      .join("\n");
  }
}
