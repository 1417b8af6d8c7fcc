import type { Refusal } from "../refusal";
import type { Calls } from "./calls";
import { type Answer, type Case, checkCaseCount, isWhole, matchesOf, MOST_PARAMETERS } from "./cases";
import type { Item, Row } from "./items";
import type { AnswerLabel } from "./labels";
import { refusal } from "./place";
import { describeValue, notWorkedOut, partlyCommented } from "./values";

interface Draft extends Case {
  readonly args: Item[];
  /** Whether its arguments are all in one row. */
  readonly isRow: boolean;
}

/** Puts items together into cases, and gives the labelled answers that are in the row of none. */
export function groupRows(written: readonly Row[], calls: Calls): { cases: Case[]; answers: Answer[] } {
  const hasCalls = calls.cases.length > 0;
  const passed = new Set(calls.cases.flatMap(({ args }) => args.map(({ value }) => value)));
  // Beside calls, code holds cases only if `solution` is also run over a table.
  const counts = ({ isCode, items }: Row): boolean =>
    !hasCalls || ((calls.loopsOverCases || !isCode) && !items.some(({ value }) => passed.has(value)));
  const rows = withColumnsAsRows(written, !hasCalls || calls.loopsOverCases).map(withoutNumbering);
  const wholeRows = new Set(rows.filter((row) => counts(row) && isWholeRow(row)));
  const isIgnored = ({ incidental, name }: Item): boolean =>
    hasCalls ||
    (!name && incidental !== undefined && (calls.loopsOverCases || (incidental === "sentence" && wholeRows.size > 0)));

  const drafts: Draft[] = [];
  const answers: Answer[] = [];
  for (const row of rows) {
    const [isRow, { block }] = [wholeRows.has(row), row.statement];
    for (const item of isRow ? row.items : row.items.map((one) => unwrapped(one, row))) {
      const { value, role, node } = item;
      const isArgument = !isAnswer(role) && (isRow || !isIgnored(item));
      if (item.name && !isRow && !hasCalls) makeWay(item, drafts.at(-1)?.args);
      if (isRow ? item === row.items[0] : isArgument && startsCase(item, drafts.at(-1))) {
        if (drafts.length > 0 && isOnlyIncidental(drafts.at(-1)!)) drafts.pop();
        checkCaseCount(drafts.push({ args: [], answers: [], first: node, last: node, block, isRow }));
      }
      const draft = drafts.at(-1);
      const owner = isRow ? draft!.answers : answers;
      if (isAnswer(role) && value.kind === "number") owner.push({ value, label: role, block });
      else if (draft && isArgument) add(item, draft);
    }
  }
  // Asides are dropped if they came to nothing, or if they only happen to pair up beside a case that is plainly one.
  const isPlain = ({ isRow, args }: Draft): boolean =>
    isRow || args.some(({ incidental, name }) => name ?? !incidental);
  const plain = drafts.some(isPlain) ? drafts.filter(isPlain) : drafts;
  const cases = plain.filter((draft) => plain.length === 1 || !isOnlyIncidental(draft));
  checkListsPairUp(cases);
  if (cases.length > 1) cases.forEach(refuseIfPartlyCommented);
  return { cases, answers };
}

/** Code that is given less than a whole case, as in `sorted([2, 1])`, may make anything of it. */
function unwrapped(item: Item, { wrapper }: Row): Item {
  if (!wrapper || item.name || isAnswer(item.role)) return item;
  return { ...item, value: notWorkedOut(wrapper), role: "argument", incidental: "code" };
}

function isAnswer(role: Item["role"]): role is AnswerLabel {
  return role === "stated" || role === "output";
}

function isOnlyIncidental({ args }: Draft): boolean {
  return args.every(({ incidental }) => incidental) && !isWhole(args);
}

/** The numbers before the first list of a row only count the rows. */
function withoutNumbering(row: Row): Row {
  const first = row.items.findIndex(({ value }) => value.kind !== "number");
  const items = row.items.filter(
    ({ role }, index) => index > first || (role !== "argument or answer" && role !== "argument or nothing"),
  );
  return { ...row, items };
}

function isWholeRow({ items }: Row): boolean {
  const args = items.filter(({ role }) => !isAnswer(role));
  const last = args.findLastIndex(({ role }) => role === "argument");
  if (last === -1 || args.slice(1).some(({ incidental, name }) => incidental === "sentence" && !name)) return false;
  return args.slice(0, MOST_PARAMETERS).some((_, end) => end >= last && isWhole(args.slice(0, end + 1)));
}

/** Outside a script's place, `[]` and `{}` are ordinary code. */
function isEmptyList({ value, name }: Item): boolean {
  return value.kind === "list" && value.shape === "empty" && !name;
}

/** In `board = …; dx = …; moves = …` the named list takes back the place that the one before it was given. */
function makeWay(item: Item, args: Item[] = []): void {
  const fits = (others: readonly Item[]): boolean => matchesOf([...others, item]).length > 0;
  const named = args.filter(({ name, incidental }) => name ?? !incidental);
  if (named.length > 0 && fits(named) && !fits(args)) args.splice(0, Infinity, ...named);
}

/** A case ends where an argument has no place in it but could begin another. A broken one refuses the whole text. */
function startsCase(item: Item, draft: Draft | undefined): boolean {
  if (item.role !== "argument" || isEmptyList(item)) return false;
  if (item.value.kind === "fault" && (item.name || !item.incidental)) throw item.value.refusal();
  if (matchesOf([item]).length === 0) return !draft && !item.incidental;
  return !draft || matchesOf([...draft.args, item]).length === 0;
}

function add(item: Item, draft: Draft): void {
  const [{ value, role, incidental }, { args, answers }] = [item, draft];
  if (matchesOf([...args, item]).length === 0) {
    // An aside that is left over may be the true argument, if it is broken or another aside has taken its place.
    const mayBelong = isWhole(args) ? args.some((one) => one.incidental && !one.name) : value.kind === "fault";
    const isSpare = role === "argument or nothing" || (incidental && !mayBelong);
    if (isSpare || isEmptyList(item) || args.length > MOST_PARAMETERS) return;
    const isExpected =
      role === "argument or answer" && value.kind === "number" && answers.length === 0 && isWhole(args);
    if (isExpected) return void answers.push({ value, label: "stated" });
  }
  args.push(item);
  draft.last = item.node;
}

/** Turns `boards = […]`, `moves = […]` and `answers = […]` into a row for each case. */
function withColumnsAsRows(rows: readonly Row[], mayBeCases: boolean): readonly Row[] {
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

/** In `board1, board2, moves1, moves2` the two in the middle look like a puzzle. The lists left over tell otherwise. */
function checkListsPairUp(cases: readonly Draft[]): void {
  const spread = cases.find(({ isRow, args }) => !isRow && isWhole(args));
  const half = cases.find(({ args }) => !isWhole(args));
  if (half && spread) throw notPaired(half.args[0], spread.args[0]);
}

function notPaired(one: Item, other: Item): Refusal {
  const values = `${describeValue(one.value)} and what with ${describeValue(other.value)}`;
  return refusal("AMBIGUOUS", one.node, `It is unclear what goes with ${values}. Write a puzzle's arguments together.`);
}

/** Among several puzzles, a commented-out argument may be an old value, or belong to another of them. */
function refuseIfPartlyCommented({ args }: Draft): void {
  const item = args.find(({ node }) => node.commented);
  const isPartly = item && args.some(({ node }) => !node.commented);
  if (isPartly) args.push({ ...item, value: partlyCommented(item.node, "the rest of its puzzle") });
}
