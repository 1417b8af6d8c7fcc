import { formatCount } from "../limits";
import type { Amount } from "../store/operator/selection";

export function formatAmount({ sessions, events }: Amount): string {
  const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
  return `${counted(sessions, "session")} with ${counted(events, "event")}`;
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / (1024 * 1024)).toFixed(1)} MB`;
}

/** Lines the rows up in columns. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? formatCount(cell) : cell)));
  const widths = cells[0].map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const lineOf = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join("  ");
  return cells.map((row) => lineOf(row).trimEnd()).join("\n");
}
