// Harmless = it is printed, measured, compared, deeply copied or passed to `solution`
// Share    = it is looped over or zipped, or an item or a shallow copy of it is kept
import { isCopyMethod, LIST_MAKER } from "../lists";
import { SOLUTION } from "../syntax/blocks";
import { calleeOf, is, type Node, spells } from "../syntax/brackets";
import type { Occurrence } from "../syntax/outline";
import type { Step } from "../syntax/patterns";
import { readPath } from "./expressions";
import { operandAt } from "./operands";

/**
 * What a mention does to a variable. A "binding" gives it a value from elsewhere, as a loop does. A "share" hands out
 * its items, which lets the rows of a board be changed. All that is not known to be one of the first four is "other".
 */
export type Use = "assignment" | "harmless" | "binding" | "share" | "other";

const SHOWS = /^(?:p?[pP]rint(?:ln|f)?|log|len|str|repr|stringify|dumps|format|(?:deepT|t)oString)$/;
const COMPARES_OR_CLONES = /^(?:toBe|expect|assertThat|deepcopy|structuredClone)$|(?:[eE]quals?|EqualTo|_EQ)$/;
const MEASURES = /^(?:length|size|count|shape|indices|join\w*|\w*[tT]oString)\b/;
const COPIES = /^(?:array|list|tuple|copy|from)$/;
const OPENS_NAMES = /^(?:|for|const|let|va[lr]|async)$/;
const WRITES = /^\+\+|^--|^(?![=!<>]=+$).*=$/;

/** Only the uses that are understood are listed, because a list of the harmful ones would have no end. */
export function useOf(mention: Occurrence): Use {
  if (mention.assignment) return "assignment";
  if (mention.statement.isProse) return "harmless";
  return (mention.use ??=
    useOfValue(mention, mention.node.text.endsWith("]")) ?? (isBound(mention) ? "binding" : "other"));
}

/** Whether a mention gives its name another value. Nothing else can change a loop's counter. */
export function isWritten(mention: Occurrence): boolean {
  const { siblings, index } = mention;
  const isTarget = spells(siblings[index + 1], WRITES) || is(siblings[index - 1], "++", "--");
  return isTarget || ["assignment", "binding"].includes(useOf(mention));
}

/** Whatever is done to `case.name` or `case[2]` leaves `case.board` and `case[0]` as they are. */
export function usesOtherPart({ siblings, index }: Occurrence, wanted: readonly Step[]): boolean {
  if (wanted.length === 0 || is(siblings[index - 1], "del")) return false;
  const isPosition = (key: string): boolean => /^\d+$/.test(key);
  return readPath(siblings, index).path.some((step, depth) => {
    const other = wanted.at(depth);
    if (step.kind !== "key" || other?.kind !== "key" || step.key === other.key) return false;
    return [step.key, other.key].every(isPosition) || [step.key, other.key].every((key) => /^\p{L}/u.test(key));
  });
}

/** `isPart` tells that the occurrence is already a part or a copy of the variable. */
function useOfValue(occurrence: Occurrence, isPart: boolean): Use | undefined {
  const operand = operandAt(occurrence);
  if (!operand) return "other";
  const { before, after, later, parent, callee } = operand;
  const isCopy = (node: Node): boolean => isCopyMethod(node) || calleeOf(node) === "slice";
  const pathEnd = after.findIndex((node, index) => !is(node, "[", ".") && !is(after[index - 1], ".") && !isCopy(node));
  const path = pathEnd === -1 ? after : after.slice(0, pathEnd);
  const previous = before.at(-1);
  const next = after[path.length];
  const isWhole = !next && (!previous || is(previous, "..."));

  const callsSolution = SOLUTION.test(callee);
  const isKey = !previous && (is(after[0], ":") ? parent !== undefined : callsSolution && is(after[0], "="));
  if (isKey) return "harmless";
  if (spells(next, WRITES) || is(previous, "++", "--", "del", "delete")) return undefined;

  const isMeasured = path.some((node) => spells(node, MEASURES));
  const isCompared = is(next, "==", "===") || (is(previous, "==", "===", "shouldBe") && (!next || is(next, ":")));
  const isStreamed = is(previous, "<<") && (!next || is(next, "<<")) && before.some((node) => is(node, "cout"));
  const onlyReads = SHOWS.test(callee) || COMPARES_OR_CLONES.test(callee);
  const isShown = onlyReads && (!next || is(next, "+")) && !is(previous, "=", ":=");
  const isInTemplate = isWhole && parent !== undefined && is(parent.siblings[parent.index - 1], "$");
  // JavaScript's `for (const i in list)` gives only indices.
  const isCounted = callee === "for" && is(before[0], "const", "let", "var") && is(previous, "in");
  if (isInTemplate || isCounted) return "harmless";
  if (isMeasured || isCompared || isStreamed || isShown || (callsSolution && !next)) return "harmless";

  const isCopied = isWhole && later.length === 0 && (previous ? is(parent?.node, "[") : COPIES.test(callee));
  if (isCopied) return useOfValue(parent!, true);
  const isItem = isWhole && !previous && parent && (!is(parent.node, "(") || LIST_MAKER.test(callee));
  if (isItem) return useOfValue(parent, true) === "harmless" ? "harmless" : undefined;
  // `add = moves.append` would share a method.
  const endsInItems = path.length > 0 ? path.at(-1)!.kind === "group" : isPart;
  const isKept = endsInItems && !next && previous?.text.endsWith("=");
  const isInLoop = is(occurrence.statement.nodes[0], "for");
  const isLoopedOver = isInLoop && is(previous, "in", "of", ":") && (!next || is(next, ":", "{"));
  return isKept || isLoopedOver || (isWhole && callee === "zip") ? "share" : undefined;
}

/** Finds the names in `for board, moves in`, `(board, moves) =>` and `const [board, moves] =`. */
function isBound({ node, siblings, index, parent, statement }: Occurrence, isInBrackets = false): boolean {
  if (is(siblings[index + 1], "=>")) return true;
  if (node.text.endsWith("]") || is(siblings[index + 1], "[")) return false;
  const end = siblings.findIndex((one) => (one.kind === "symbol" ? !is(one, ",", "&") : is(one, "in", "of")));
  if (end === -1) return parent !== undefined && OPENS_NAMES.test(calleeOf(parent.node)) && isBound(parent, true);
  const sign = end > index ? siblings[end] : undefined;
  if (is(statement.nodes[0], "for")) return is(sign, "in", "of", ":", ":=");
  return is(sign, "->") || (is(sign, "=", ":=") && !parent && (isInBrackets || is(siblings[1], ",")));
}
