import { awaitsValue } from "./label";
import { readName } from "./names";
import type { Node } from "./nest";

/** Korean joins a counter or "is" to a number. */
const WITH_ENDING = /^\d+(?=[개칸]?(?:입니다|인데요?|이고|이다|임|이에요|예요)?$)/;
const WHOLE = /^-?\d+$/;

/**
 * A number in quotes, or with a Korean ending, counts only where a name or a table's header says what it is.
 * Anywhere else it is as likely to be part of a title.
 */
export function withNumbersRevealed(statement: readonly Node[], isUnderHeader: boolean): Node[] {
  return statement.map((node, index) => {
    if (node.kind !== "string" && node.kind !== "word") return node;
    const digits = (node.kind === "string" ? WHOLE : WITH_ENDING).exec(node.text)?.[0];
    if (!digits) return node;
    const counts = isNamed(statement, index) || (isUnderHeader && node.kind === "string");
    return counts ? { ...node, kind: "number", text: digits } : node;
  });
}

/** By a name and a mark, or by a name with the particle of "the answer is". "정답 3개" counts right answers. */
function isNamed(statement: readonly Node[], index: number): boolean {
  if (index === 0) return false;
  const before = statement[index - 1];
  const label = awaitsValue(before) ? statement[index - 2] : before.text.endsWith("은") ? before : undefined;
  return label !== undefined && readName(label.text) !== undefined;
}
