import { is, isGroup, type Node, splitAtCommas } from "./brackets";
import { regex, sketch } from "./sketch";

export interface Assignment {
  readonly target: Node;
  readonly expression: readonly Node[];
  readonly isDeclaration: boolean;
}

// These are the forms of an assignment's left side. Other words before the name make prose, as in "my output = 2".
const ASSIGNS = /^(?:(?:self|this|cls)\.)?§(?::(?:int|[lL]ist)\b.*)?$/;
const DECLARER = "const|let|va[lr]|final|static|private|public|export|auto|int|long|Integer|String";
const DECLARES = regex`^(?:(?:${DECLARER})\b|[\w:]*[<[])[^.(]*§(?:\[\])*(?::.+)?$`;

/** Reads `int a = 1, b = 2;`, `a, b = 1, 2`, `val a: Int = 1` and `vector<int> a{1}`, and no other statement. */
export function assignmentsIn(statement: readonly Node[]): Assignment[] {
  const nodes = is(statement.at(-1), ";") ? statement.slice(0, -1) : statement;
  const signIn = (part: readonly Node[]): number => part.findIndex((node) => is(node, "=", ":="));
  const sign = signIn(nodes);
  const read = (left: readonly Node[], expression: readonly Node[]): Assignment[] => {
    const colon = left.findIndex((node) => is(node, ":"));
    const target = left.slice(0, colon === -1 ? undefined : colon).findLast(({ kind }) => kind === "word");
    const text = left.length === 1 && target && !target.text.endsWith("]") ? "§" : sketch(left, target);
    const isDeclaration = DECLARES.test(text) || (is(nodes[sign], ":=") && text === "§");
    const isPlain = (isDeclaration || ASSIGNS.test(text)) && expression.length > 0 && signIn(expression) === -1;
    return target && isPlain ? [{ target, expression, isDeclaration }] : [];
  };
  const last = nodes.at(-1);
  const braces = isGroup(last, "(") ? last.nodes : nodes.slice(-1);
  if (sign === -1) return nodes.length > 2 && is(braces[0], "{") ? read(nodes.slice(0, -1), braces) : [];

  const [lefts, values, parts] = [nodes.slice(0, sign), nodes.slice(sign + 1), nodes].map(splitAtCommas);
  if (lefts.length > 1) return lefts.length === values.length ? lefts.flatMap((one, at) => read(one, values[at])) : [];
  if (parts.some((part) => signIn(part) === -1)) return read(nodes.slice(0, sign), nodes.slice(sign + 1));
  const each = parts.map((part) => read(part.slice(0, signIn(part)), part.slice(signIn(part) + 1)));
  return each[0].length > 0 ? each.flat() : [];
}
