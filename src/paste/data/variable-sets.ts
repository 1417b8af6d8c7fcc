// VariableSet = lines in one block, all live or all commented out, which name each argument once
import { namesWholePuzzle } from "../cases";
import type { Fault } from "../values";
import { notPaired } from "./columns";
import { isAnswer, type Item } from "./items";
import type { Row } from "./rows";

/**
 * Makes one row of each set that is a whole puzzle, if it is commented out or `isSpare` holds for each of its values.
 * Fewer variables are only old values of those that a call is given.
 */
export function withVariableSets(rows: readonly Row[], isSpare: (item: Item) => boolean): Row[] {
  const sets: Row[][] = [];
  for (const row of rows) {
    const set = openSets(sets).find((open) => goesOnWith(open, row));
    if (set) set.push(row);
    else sets.push([row]);
  }
  const itemsOfSets = sets.map((set) => set.flatMap(({ items }) => items));
  return sets.flatMap((set, index) => {
    const items = itemsOfSets[index];
    const isCase = items.every((item) => item.node.commented || isSpare(item));
    if (!isCase || !isWholeSet(items) || set[0].inBrackets) return set;
    const alike = (step: number): Item[] | undefined =>
      [itemsOfSets[index + step], itemsOfSets[index + 2 * step]].find((other) => !takeTurns(items, other));
    const doubt = doubtAbout(items[0], alike(-1), alike(1));
    return { ...set[0], isCode: false, items: doubt ? items.with(0, { ...items[0], value: doubt }) : items };
  });
}

/** The last set, and the one before it while the two take turns. Round a whole set, variables are only old values. */
function openSets(sets: readonly Row[][]): Row[][] {
  const [last, before] = sets.slice(-2).reverse();
  if (!before) return sets.slice(-1);
  const isUnfinished = !isWholeSet(last.flatMap(({ items }) => items));
  return isUnfinished && takeTurns(last[0].items, before[0].items) ? [last, before] : [last];
}

/** A live set and a commented-out one may be written line by line, each variable beside its other value. */
function takeTurns([one]: readonly Item[], [other]: readonly Item[] = []): boolean {
  return one?.name !== undefined && other?.name !== undefined && one.node.commented !== other.node.commented;
}

/** In `board1, board2, moves1, moves2` the two in the middle only look like a set. */
function doubtAbout(first: Item, before: readonly Item[] = [], after: readonly Item[] = []): Fault | undefined {
  const isLeftOver = (items: readonly Item[]): boolean =>
    items[0]?.name !== undefined && items[0].node.commented === first.node.commented && !isWholeSet(items);
  if (!isLeftOver(before) || !isLeftOver(after)) return undefined;
  return { kind: "fault", place: first.node, refusal: () => notPaired(before[0], first) };
}

/** An answer on a line before or after a set is left out, since it may as well be about the case on its other side. */
function goesOnWith(set: readonly Row[], { items, statement }: Row): boolean {
  const earlier = set.flatMap((row) => row.items);
  if (!earlier[0]?.name || isWholeSet(earlier) || statement.block !== set[0].statement.block) return false;
  const all = [...earlier, ...items];
  const parameters = all.flatMap(({ name }) => (name ? [name[0]] : []));
  const hasOneAnswerAtMost = all.length <= parameters.length + 1;
  return items.length > 0 && areVariables(all) && hasOneAnswerAtMost && new Set(parameters).size === parameters.length;
}

function isWholeSet(items: readonly Item[]): boolean {
  return areVariables(items) && namesWholePuzzle(items.map(({ name }) => name));
}

function areVariables(items: readonly Item[]): boolean {
  return items.every(({ node, name, role }) => node.commented === items[0].node.commented && (name || isAnswer(role)));
}
