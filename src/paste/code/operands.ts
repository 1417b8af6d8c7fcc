import { calleeOf, is, type Node, splitAt } from "../syntax/brackets";
import type { Occurrence } from "../syntax/outline";

/** A name or a call, with all else that stands in its statement or its pair of brackets. */
export interface Operand extends Occurrence {
  /** These reach to the nearest commas, and leave out what it is a member of, such as `new Solution().`. */
  readonly before: readonly Node[];
  readonly after: readonly Node[];
  /** These are the parts beyond those commas. */
  readonly earlier: readonly Node[][];
  readonly later: readonly Node[][];
  readonly callee: string;
}

/** Longer code is not looked into, so that no text is slow to read. */
export const MOST_NODES = 80;

export function operandAt(occurrence: Occurrence): Operand | undefined {
  const { node, siblings, parent } = occurrence;
  if (siblings.length > MOST_NODES) return undefined;
  const code = siblings.filter(({ commented }) => commented === node.commented);
  const parts = splitAt(code, ",", ";");
  const place = parts.findIndex((part) => part.includes(node));
  const own = parts[place];
  const index = own.indexOf(node);

  const startOf = (at: number): number => (calleeOf(own[at]) ? at - 1 : at);
  let start = startOf(index);
  const isMember = (at: number): boolean =>
    is(own[at - 1], ".", "::") || (is(own[at - 1], "->") && own[at - 2].kind === "word");
  while (start > 1 && isMember(start)) start = startOf(start - 2);
  while (is(own[start - 1], "new", "await", "try")) start--;
  const followsLoopHeading = calleeOf(own[1]) === "for" && start > 1 && !is(own[2], ",", "in");
  return {
    before: own.slice(followsLoopHeading ? 2 : 0, start),
    after: own.slice(index + 1),
    earlier: parts.slice(0, place),
    later: parts.slice(place + 1),
    callee: calleeOf(parent?.node),
    ...occurrence,
  };
}
