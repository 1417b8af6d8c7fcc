import { calleeOf, is, isGroup, type Node, spells } from "./brackets";
import { type Operand, operandAt } from "./operands";
import { type Occurrence, SOLUTION } from "./statements";
import { COPY } from "./values";

/**
 * What a mention does to a variable. A "binding" gives it a value from elsewhere, as a loop does. A "share" hands out
 * its items, which lets the rows of a board be changed. All that is not known to be one of the first four is "other".
 */
export type Use = "assignment" | "harmless" | "binding" | "share" | "other";

const SHOWS = /^(?:p?[pP]rint(?:ln|f)?|log|len|str|repr|stringify|dumps|format|(?:deepT|t)oString)$/;
const COMPARES = /^(?:toBe|expect|assertThat)$|(?:[eE]quals?|EqualTo|_EQ)$/;
const MEASURES = /^(?:length|size|count|shape|indices|join\w*|\w*[tT]oString)\b/;
const COPIES = /^(?:array|list|tuple|copy|from)$/;
const WRITES = /^(?:\+\+|--|del)|^(?![=!<>]=+$).*=$/;

/** Only the uses that are understood are listed, because a list of the harmful ones would have no end. */
export function useOf(mention: Occurrence): Use {
  return (mention.use ??= findUse(mention));
}

function findUse(mention: Occurrence): Use {
  if (mention.expression) return "assignment";
  if (mention.statement.isProse) return "harmless";
  const operand = operandAt(mention);
  if (!operand) return "other";
  const use = useOfValue(mention, operand, mention.node.text.endsWith("]"));
  return use === "other" && isBound(mention) ? "binding" : use;
}

/** `isPart` tells that the operand is already a part or a copy of the variable. */
function useOfValue({ statement }: Occurrence, operand: Operand, isPart: boolean): Use {
  const { before, after, earlier, later, parent, callee } = operand;
  const pathEnd = after.findIndex((node, index) => !is(node, "[", ".") && !is(after[index - 1], ".") && !isCopy(node));
  const path = pathEnd === -1 ? after : after.slice(0, pathEnd);
  const previous = before.at(-1);
  const next = after[path.length];
  const isWhole = !next && (!previous || is(previous, "..."));

  const callsSolution = SOLUTION.test(callee);
  const isKey = !previous && (is(after[0], ":") ? parent !== undefined : callsSolution && is(after[0], "="));
  const isTestName = !previous && earlier.length === 0 && is(after[0], ".") && /^(?:Run|it|test)$/.test(callee);
  if (isKey || (isTestName && !next)) return "harmless";
  if (spells(next, WRITES) || is(previous, "++", "--", "del", "delete")) return "other";

  const isMeasured = path.some((node) => spells(node, MEASURES));
  const isCompared = is(next, "==", "===") || (is(previous, "==", "===", "shouldBe") && (!next || is(next, ":")));
  const isStreamed = is(previous, "<<") && (!next || is(next, "<<")) && before.some((node) => is(node, "cout"));
  const onlyReads = SHOWS.test(callee) || COMPARES.test(callee) || /^(?:deepcopy|structuredClone)$/.test(callee);
  const isShown = onlyReads && (!next || is(next, "+")) && !is(previous, "=", ":=");
  if (isMeasured || isCompared || isStreamed || isShown || (callsSolution && !next)) return "harmless";

  const copy =
    isWhole &&
    later.length === 0 &&
    parent &&
    (previous ? is(parent.node, "[") : COPIES.test(callee)) &&
    operandAt(parent);
  if (copy) return useOfValue(parent, copy, true);
  // `add = moves.append` would share a method.
  const endsInItems = path.length > 0 ? path.at(-1)!.kind === "group" : isPart;
  const isKept = endsInItems && !next && previous?.text.endsWith("=");
  const isLoopedOver = is(statement.nodes[0], "for") && is(previous, "in", "of", ":") && (!next || is(next, ":", "{"));
  return isKept || isLoopedOver || (isWhole && callee === "zip") ? "share" : "other";
}

function isCopy(node: Node): boolean {
  return isGroup(node, "(") && node.nodes.length === 0 && COPY.test(node.callee);
}

/** Finds the names in `for board, moves in`, `(board, moves) =>` and `const [board, moves] =`. */
function isBound({ node, siblings, parent, statement }: Occurrence, isInBrackets = false): boolean {
  const index = siblings.indexOf(node);
  if (is(siblings[index + 1], "=>")) return true;
  if (node.text.endsWith("]") || is(siblings[index + 1], "[")) return false;
  const end = siblings.findIndex((one) => (one.kind === "symbol" ? !is(one, ",", "&") : is(one, "in", "of")));
  if (end === -1)
    return /^(?:|for|const|let|va[lr]|async)$/.test(calleeOf(parent?.node)) && !!parent && isBound(parent, true);
  const sign = end > index ? siblings[end] : undefined;
  if (is(statement.nodes[0], "for")) return is(sign, "in", "of", ":", ":=");
  return is(sign, "->") || (is(sign, "=", ":=") && !parent && (isInBrackets || is(siblings[1], ",")));
}
