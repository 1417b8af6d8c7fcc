// CommentedSet = commented-out lines in one block, which name each argument once, and perhaps the answer
import { namesWholePuzzle } from "../cases";
import { isAnswer, type Item } from "./items";
import type { Row } from "./rows";

/** Makes one row of each set that is a whole puzzle. Fewer variables are only old values of the live ones. */
export function withCommentedSets(rows: readonly Row[]): Row[] {
  const sets: Row[][] = [];
  for (const row of rows) {
    const set = sets.at(-1);
    if (set && goesOnWith(set, row)) set.push(row);
    else sets.push([row]);
  }
  return sets.flatMap((set) => {
    const joined = { ...set[0], isCode: false, items: set.flatMap(({ items }) => items) };
    const isWhole = namesWholePuzzle(joined.items.map(({ name }) => name));
    return isWhole && isCommentedOut(joined.items) && !joined.inBrackets ? joined : set;
  });
}

function goesOnWith(set: readonly Row[], { items, statement }: Row): boolean {
  const earlier = set.flatMap((row) => row.items);
  if (!isCommentedOut(earlier) || !isCommentedOut(items) || statement.block !== set[0].statement.block) return false;
  const all = [...earlier, ...items];
  const answers = all.filter(({ role }) => isAnswer(role));
  // An answer that is set apart may be about the live call.
  const isApart = earlier.at(-1)!.node.paragraph !== items[0].node.paragraph;
  if (answers.length > (isApart ? 0 : 1)) return false;
  const names = all.flatMap(({ name }) => (name ? [name] : []));
  return new Set(names.map(([parameter]) => parameter)).size === names.length;
}

function isCommentedOut(items: readonly Item[]): boolean {
  return items.length > 0 && items.every(({ node, name, role }) => node.commented && (name || isAnswer(role)));
}
