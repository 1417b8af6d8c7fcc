import { calleeOf, is, type Node, spells } from "./brackets";
import { operandAt } from "./operands";
import { type Occurrence, SOLUTION } from "./statements";
import { isCopyMethod } from "./values";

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
  if (mention.expression) return "assignment";
  if (mention.statement.isProse) return "harmless";
  return (mention.use ??=
    useOfValue(mention, mention.node.text.endsWith("]")) ?? (isBound(mention) ? "binding" : "other"));
}

/** `isPart` tells that the occurrence is already a part or a copy of the variable. */
function useOfValue(occurrence: Occurrence, isPart: boolean): Use | undefined {
  const operand = operandAt(occurrence);
  if (!operand) return "other";
  const { before, after, earlier, later, parent, callee } = operand;
  const isCopy = (node: Node): boolean => isCopyMethod(node) || calleeOf(node) === "slice";
  const pathEnd = after.findIndex((node, index) => !is(node, "[", ".") && !is(after[index - 1], ".") && !isCopy(node));
  const path = pathEnd === -1 ? after : after.slice(0, pathEnd);
  const previous = before.at(-1);
  const next = after[path.length];
  const isWhole = !next && (!previous || is(previous, "..."));

  const callsSolution = SOLUTION.test(callee);
  const isKey = !previous && (is(after[0], ":") ? parent !== undefined : callsSolution && is(after[0], "="));
  const isTestName = !previous && earlier.length === 0 && is(after[0], ".") && /^(?:Run|it|test)$/.test(callee);
  if (isKey || (isTestName && !next)) return "harmless";
  if (spells(next, WRITES) || is(previous, "++", "--", "del", "delete")) return undefined;

  const isMeasured = path.some((node) => spells(node, MEASURES));
  const isCompared = is(next, "==", "===") || (is(previous, "==", "===", "shouldBe") && (!next || is(next, ":")));
  const isStreamed = is(previous, "<<") && (!next || is(next, "<<")) && before.some((node) => is(node, "cout"));
  const onlyReads = SHOWS.test(callee) || COMPARES_OR_CLONES.test(callee);
  const isShown = onlyReads && (!next || is(next, "+")) && !is(previous, "=", ":=");
  if (isMeasured || isCompared || isStreamed || isShown || (callsSolution && !next)) return "harmless";

  const isCopied = isWhole && later.length === 0 && (previous ? is(parent?.node, "[") : COPIES.test(callee));
  if (isCopied) return useOfValue(parent!, true);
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
