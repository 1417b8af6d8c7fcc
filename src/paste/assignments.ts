import { is, isGroup, type Node, splitAtCommas } from "./brackets";
import { regex, sketch } from "./sketch";

export interface Assignment {
  readonly target: Node;
  readonly expression: readonly Node[];
  readonly isDeclaration: boolean;
}

// These match the sketch of a left side, in which § is the name. Other words make prose, as in "my output = 2".
const ASSIGNS = /^(?:(?:self|this|cls)\.)?§(?::(?:int|[lL]ist)\b.*)?$/;
const DECLARING_WORD = "const|let|va[lr]|final|static|private|public|export|auto|int|long|Integer|String";
const LIST_TYPE = String.raw`[\w:]*[<[]`;
const DECLARES = regex`^(?:(?:${DECLARING_WORD})\b|${LIST_TYPE})[^.(]*§(?:\[\])*(?::.+)?$`;

/** Reads `int a = 1, b = 2;`, `a, b = 1, 2`, `val a: Int = 1` and `vector<int> a{1}`, and no other statement. */
export function assignmentsIn(statement: readonly Node[]): Assignment[] {
  const nodes = is(statement.at(-1), ";") ? statement.slice(0, -1) : statement;
  const signIndex = indexOfSign(nodes);
  if (signIndex === -1) return readBraceInitialiser(nodes);
  const sign = nodes[signIndex];
  const left = nodes.slice(0, signIndex);
  const right = nodes.slice(signIndex + 1);

  const targets = splitAtCommas(left);
  if (targets.length > 1) {
    const values = splitAtCommas(right);
    if (targets.length !== values.length) return [];
    return targets.flatMap((target, index) => readAssignment(target, values[index], sign));
  }

  const parts = splitAtCommas(nodes);
  if (parts.some((part) => indexOfSign(part) === -1)) return readAssignment(left, right, sign);
  const assignments = parts.map((part) => {
    const index = indexOfSign(part);
    return readAssignment(part.slice(0, index), part.slice(index + 1), sign);
  });
  return assignments[0].length > 0 ? assignments.flat() : [];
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
  const target = (colon === -1 ? left : left.slice(0, colon)).findLast(({ kind }) => kind === "word");
  if (!target || expression.length === 0 || indexOfSign(expression) !== -1) return [];
  const isLoneName = left.length === 1 && !target.text.endsWith("]");
  const text = isLoneName ? "§" : sketch(left, target);
  const isDeclaration = DECLARES.test(text) || (is(sign, ":=") && text === "§");
  return isDeclaration || ASSIGNS.test(text) ? [{ target, expression, isDeclaration }] : [];
}

function indexOfSign(nodes: readonly Node[]): number {
  return nodes.findIndex((node) => is(node, "=", ":="));
}
