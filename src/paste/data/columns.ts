// Column = plural name "=" a list with one argument, or the answer, for each of several cases
import type { Refusal } from "../../refusal";
import { checkCaseCount, MOST_PARAMETERS } from "../cases";
import { accepts, readAnswerLabel, readParameterName } from "../labels";
import { refusal } from "../place";
import { is, type Node } from "../syntax/brackets";
import { describeValue, type List } from "../values";
import type { Item } from "./items";
import type { Row } from "./rows";
import { isSign } from "./surroundings";

const PLURAL_ENDING = /(?:s|_?list|_?arr)\d*$/i;

/** Reads a list such as `boards = […]` or `answers = […]`, which holds a value for each of several cases. */
export function columnOf(
  list: List,
  label: string,
  preceding: readonly Node[],
): Omit<Item, "value" | "node"> | undefined {
  if (list.items.length === 0 || !preceding.some(isSign)) return undefined;
  const singular = label.replace(PLURAL_ENDING, "");
  const names = [readParameterName(label), readParameterName(singular)];
  const name = names.find((one) => one && list.items.every((item) => accepts(one, item)));
  if (name) return { name, role: "argument", isColumn: true };
  const isAnswers = list.shape === "numbers" && is(preceding.at(-1), "=") && readAnswerLabel(singular);
  return isAnswers ? { role: "stated", isColumn: true } : undefined;
}

/** Turns `boards = […]`, `moves = […]` and `answers = […]` into a row for each case. */
export function withColumnsAsRows(rows: readonly Row[], mayBeCases: boolean): readonly Row[] {
  const others = rows.map((row) => ({ ...row, items: row.items.filter(({ isColumn }) => !isColumn) }));
  const place = rows.findIndex(({ items }) => items.some(({ isColumn, name }) => isColumn && name));
  if (place === -1 || !mayBeCases) return others;
  const items = rows.flatMap((row) => row.items);
  const columns = items.filter(({ isColumn, name, value }) => isColumn && (name || value.kind === "list"));
  for (const { value } of columns) if (value.kind === "fault") throw value.refusal();
  const lists = columns.map(({ value }) => (value.kind === "list" ? value.items : []));
  const uneven = columns.find((_, index) => lists[index].length !== lists[0].length || index > MOST_PARAMETERS);
  if (uneven) throw notPaired(columns[0], uneven);
  const rowAt = (at: number): Item[] => columns.map((column, index) => ({ ...column, value: lists[index][at] }));
  checkCaseCount(lists[0].length);
  return others.toSpliced(place, 0, ...lists[0].map((_, at) => ({ ...rows[place], items: rowAt(at) })));
}

export function notPaired(one: Item, other: Item): Refusal {
  const values = `${describeValue(one.value)} and what with ${describeValue(other.value)}`;
  return refusal("AMBIGUOUS", one.node, `It is unclear what goes with ${values}. Write a puzzle's arguments together.`);
}
