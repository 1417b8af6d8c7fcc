// Assignment = Type? name ( ":" Type )? ( "=" | ":=" ) value ( "," Assignment )*
//            | name ( "," name )+ "=" value ( "," value )+
//            | Declarer? Pattern "=" value
//            | Type name "{" … "}"
import { contents, is, isComma, isGroup, type Node, spells, splitAt } from "./brackets";
import { DECLARER, readPattern, type Step, withoutDeclarer } from "./patterns";

export interface Assignment {
  readonly target: Node;
  /** This leads to the target's part of the value, where a pattern takes that apart. */
  readonly path?: readonly Step[];
  readonly expression: readonly Node[];
  readonly isDeclaration: boolean;
}

/** A declaration starts with one of these words, or with the type of a list. */
const DECLARES = /^(?:const|let|va[lr]|final|static|private|public|export|auto|int|long|Integer|String)\b|[<[]|::/;

/** Gives nothing for a statement of any other form. */
export function assignmentsIn(statement: readonly Node[]): Assignment[] {
  const nodes = is(statement.at(-1), ";") ? statement.slice(0, -1) : statement;
  const signIndex = indexOfSign(nodes);
  if (signIndex === -1) return readBraceInitialiser(nodes);
  const sign = nodes[signIndex];
  const left = nodes.slice(0, signIndex);
  const right = nodes.slice(signIndex + 1);

  // `[a, b] = [1, 2]` says the same as `a, b = 1, 2`.
  const pattern = itemsIn(withoutDeclarer(left));
  const list = itemsIn(right);
  const isBracketed = pattern !== undefined && list !== undefined;
  const targets = splitAt(isBracketed ? pattern : left, ",");
  const values = splitAt(isBracketed ? list : right, ",");
  const unpacked = values.length === 1 ? readUnpacking(left, right) : [];
  if (unpacked.length > 0) return unpacked;
  if (targets.length > 1) {
    if (targets.length !== values.length) return [];
    const declarer = isBracketed ? left.slice(0, -1) : [];
    return targets.flatMap((target, index) => readAssignment([...declarer, ...target], values[index], sign));
  }

  const parts = splitAt(nodes, ",");
  const assignsSeveral = nodes.some(isComma) && parts.every((part) => indexOfSign(part) !== -1);
  if (!assignsSeveral) return readAssignment(left, right, sign);
  const assignments = parts.map(assignmentsIn);
  return assignments[0].length > 0 ? assignments.flat() : [];
}

function itemsIn([brackets, more]: readonly Node[]): readonly Node[] | undefined {
  return !more && (isGroup(brackets, "[") || isGroup(brackets, "(")) ? contents(brackets) : undefined;
}

/** Reads `board, moves = case` and `const { board, moves } = cases[i]`. */
function readUnpacking(left: readonly Node[], expression: readonly Node[]): Assignment[] {
  const isDeclaration = spells(left[0], DECLARER);
  const targets =
    expression[0]?.kind === "word" && indexOfSign(expression) === -1 ? readPattern(withoutDeclarer(left)) : [];
  return targets.flatMap(({ node, path }) =>
    path.length > 0 ? { target: node, path, expression, isDeclaration } : [],
  );
}

/** C++ needs no sign in `vector<int> a{1}` or `vector<int> a({1})`. */
function readBraceInitialiser(nodes: readonly Node[]): Assignment[] {
  const last = nodes.at(-1);
  const expression = isGroup(last, "(") ? last.nodes : nodes.slice(-1);
  return nodes.length > 2 && is(expression[0], "{") ? readAssignment(nodes.slice(0, -1), expression) : [];
}

/** Gives one assignment, or none if the left side has another form or the right side assigns too. */
function readAssignment(left: readonly Node[], expression: readonly Node[], sign?: Node): Assignment[] {
  const colon = left.findIndex((node) => is(node, ":"));
  const head = colon === -1 ? left : left.slice(0, colon);
  const index = head.findLastIndex(({ kind }) => kind === "word");
  const [target, ...sizes] = head.slice(index);
  if (index === -1 || expression.length === 0 || indexOfSign(expression) !== -1) return [];

  const type = head.slice(0, index);
  const isType = type.slice(0, 2).some((node) => spells(node, DECLARES)) && !type.some((node) => is(node, ".", "("));
  if (isType) return sizes.every((node) => is(node, "[")) ? [{ target, expression, isDeclaration: true }] : [];
  // Any other word before the name makes prose, as in "my output = 2".
  const isOwn = index === 0 || (index === 2 && is(type[0], "self", "this", "cls") && is(type[1], "."));
  const isWhole = sizes.length === 0 && !target.text.endsWith("]");
  const isAnnotated = colon === -1 || spells(left[colon + 1], /^(?:int|[lL]ist)\b/);
  return isOwn && isWhole && isAnnotated ? [{ target, expression, isDeclaration: is(sign, ":=") }] : [];
}

function indexOfSign(nodes: readonly Node[]): number {
  return nodes.findIndex((node) => is(node, "=", ":="));
}
