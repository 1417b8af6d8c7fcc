// Case = a whole Row | the items of several rows, up to the first that has no place in it
import { type Answer, type Case, checkCaseCount, isWhole, matchesOf, MOST_PARAMETERS } from "../cases";
import type { Calls } from "../code/calls";
import { notFollowed, notWorkedOut, partlyCommented, placeOf } from "../values";
import { notPaired, withColumnsAsRows } from "./columns";
import { isAnswer, isDoubtful, type Item } from "./items";
import { isWholeRow, type Row } from "./rows";
import { withVariableSets } from "./variable-sets";

/** A case that may still take more items. */
interface Draft extends Case {
  readonly args: Item[];
  /** Whether its arguments are all in one row. */
  readonly isRow: boolean;
}

/** Puts items together into cases, and gives the labelled answers that are in the row of none. */
export function groupRows(written: readonly Row[], calls: Calls): { cases: Case[]; answers: Answer[] } {
  const hasCalls = calls.cases.length > 0;
  const single = withColumnsAsRows(written, !hasCalls).map(withoutNumbering);
  const passed = new Set(calls.cases.flatMap(({ args }) => args.map(({ value }) => placeOf(value).start)));
  const isPassed = ({ value }: Item): boolean => passed.has(placeOf(value).start);
  // A call that is refused may be meant for any live variable, and one that may be changed is in use.
  const hasSpares = calls.callSolution && !isAnyRefused(calls);
  const isSpare = (item: Item): boolean => hasSpares && item.value.kind !== "fault" && !isPassed(item);
  const rows = calls.callSolution || calls.indirect ? withVariableSets(single, isSpare) : single;
  const wholeRows = findWholeRows(
    rows.filter(({ items }) => !items.some(isPassed)),
    calls,
  );
  const isIgnored = (item: Item): boolean =>
    isDoubtful(item) && (calls.indirect !== undefined || (item.incidental === "sentence" && wholeRows.size > 0));

  const drafts: Draft[] = [];
  const answers: Answer[] = [];
  const startDraft = ({ node }: Item, { statement }: Row, isRow: boolean): Draft => {
    if (drafts.length > 0 && isOnlyIncidental(drafts.at(-1)!)) drafts.pop();
    drafts.push({ args: [], answers: [], first: node, last: node, block: statement.block, isRow });
    checkCaseCount(drafts.length);
    return drafts.at(-1)!;
  };
  const addLoose = (item: Item, row: Row): void => {
    const latest = drafts.at(-1);
    if (latest && item.name) displaceDoubtful(latest.args, item);
    if (isIgnored(item)) return;
    const draft = startsCase(item, latest) ? startDraft(item, row, false) : latest;
    if (draft) addArgument(item, draft);
  };

  for (const row of rows) {
    const { block } = row.statement;
    const ownDraft = wholeRows.has(row) ? startDraft(row.items[0], row, true) : undefined;
    for (const item of row.items) {
      const { value, role } = item;
      if (isAnswer(role)) {
        if (value.kind === "number") (ownDraft?.answers ?? answers).push({ value, label: role, block });
      } else if (ownDraft) {
        addArgument(item, ownDraft);
      } else if (!hasCalls) {
        addLoose(faultIfWrapped(item, row), row);
      } else if (item.previous && item.previous.start === answers.at(-1)?.value.start) {
        // In "expected: 9, 15" the label is about several calls.
        answers.pop();
      }
    }
    // The call may put the row's values in another order, or change them.
    const call = calls.indirect ?? (calls.callSolution && !isCommentedOut(row) ? calls.cases[0].call : undefined);
    if (ownDraft && row.isCode && call) {
      ownDraft.args.push({ ...row.items[0], value: notFollowed(row.items[0].node, call) });
    }
  }
  const cases = withoutIncidental(drafts);
  checkListsPairUp(cases);
  if (cases.length > 1) cases.forEach(refuseIfPartlyCommented);
  return { cases, answers };
}

/** Beside calls of `solution`, what another function is given is no case, unless a loop may be meant for it. */
function findWholeRows(rows: readonly Row[], calls: Calls): Set<Row> {
  const isRefused = isAnyRefused(calls);
  const counts = (row: Row): boolean => {
    if (!calls.callSolution || !row.isCode || isCommentedOut(row)) return true;
    // A loop that is refused stands for all its rows.
    return !isRefused && (calls.indirect !== undefined || !row.wrapper);
  };
  return new Set(rows.filter((row) => counts(row) && isWholeRow(row)));
}

function isCommentedOut({ items, wrapper }: Row): boolean {
  return !wrapper && items.every(({ node }) => node.commented);
}

function isAnyRefused({ cases }: Calls): boolean {
  return cases.some(({ args }) => args.some(({ value }) => value.kind === "fault"));
}

/** Incidental items are dropped if they came to nothing, or only happen to pair up beside a plain case. */
function withoutIncidental(drafts: Draft[]): Draft[] {
  const plain = drafts.filter(({ isRow, args }) => isRow || !args.every(isDoubtful));
  const kept = plain.length > 0 ? plain : drafts;
  return kept.length === 1 ? kept : kept.filter((draft) => !isOnlyIncidental(draft));
}

/** Code that is given less than a whole case, as in `sorted([2, 1])`, may make anything of it. */
function faultIfWrapped(item: Item, { wrapper }: Row): Item {
  if (!wrapper || item.name) return item;
  return { ...item, value: notWorkedOut(wrapper), role: "argument", incidental: "code" };
}

function isOnlyIncidental({ args }: Draft): boolean {
  return args.every(({ incidental }) => incidental) && !isWhole(args);
}

/** The numbers before the first list of a row only count the rows. */
function withoutNumbering(row: Row): Row {
  const first = row.items.findIndex(({ value }) => value.kind !== "number");
  const isUnlabelled = ({ role }: Item): boolean => role === "argument or answer" || role === "argument or nothing";
  return { ...row, items: row.items.filter((item, index) => index > first || !isUnlabelled(item)) };
}

/** Outside a script's place, `[]` and `{}` are ordinary code. */
function isEmptyList({ value, name }: Item): boolean {
  return value.kind === "list" && value.shape === "empty" && !name;
}

/** In `board = …; dx = …; moves = …` the named list takes back the place that the one before it was given. */
function displaceDoubtful(args: Item[], named: Item): void {
  const certain = args.filter((item) => !isDoubtful(item));
  if (certain.length > 0 && fitsAfter(certain, named) && !fitsAfter(args, named)) args.splice(0, Infinity, ...certain);
}

function fitsAfter(args: readonly Item[], item: Item): boolean {
  return matchesOf([...args, item]).length > 0;
}

/** A case ends where an argument has no place in it but could begin another. A nameless fault refuses the text. */
function startsCase(item: Item, draft: Draft | undefined): boolean {
  if (item.role !== "argument" || isEmptyList(item)) return false;
  if (item.value.kind === "fault" && !item.name && !item.incidental) throw item.value.refusal();
  if (!fitsAfter([], item)) return !draft && !item.incidental;
  return !draft || !fitsAfter(draft.args, item);
}

/** An item that has no place is added too, unless it is clearly something else, so that the case is refused. */
function addArgument(item: Item, draft: Draft): void {
  const { value, role, incidental } = item;
  const { args, answers } = draft;
  if (args.length > MOST_PARAMETERS) return;
  if (!fitsAfter(args, item)) {
    if (role === "argument or nothing" || isEmptyList(item)) return;
    // An incidental item may be the true argument, if it is broken or a doubtful one has taken its place.
    const mayBelong = isWhole(args) ? args.some(isDoubtful) : value.kind === "fault";
    if (incidental && !mayBelong) return;
    if (role === "argument or answer" && value.kind === "number" && answers.length === 0 && isWhole(args)) {
      answers.push({ value, label: "stated" });
      return;
    }
  }
  args.push(item);
  draft.last = item.node;
}

/** In `board1, board2, moves1, moves2` the two in the middle look like a puzzle. The lists left over tell otherwise. */
function checkListsPairUp(cases: readonly Draft[]): void {
  const overSeveralRows = cases.find(({ isRow, args }) => !isRow && isWhole(args));
  const incomplete = cases.find(({ args }) => !isWhole(args));
  if (incomplete && overSeveralRows) throw notPaired(incomplete.args[0], overSeveralRows.args[0]);
}

/** Among several puzzles, a commented-out argument may be an old value, or belong to another of them. */
function refuseIfPartlyCommented({ args }: Draft): void {
  const item = args.find(({ node }) => node.commented);
  const isPartly = item && args.some(({ node }) => !node.commented);
  if (isPartly) args.push({ ...item, value: partlyCommented(item.node, "the rest of its puzzle") });
}
