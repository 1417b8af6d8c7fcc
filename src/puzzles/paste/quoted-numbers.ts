import { awaitsValue } from "./label";
import { readName } from "./names";
import type { Node } from "./nest";

/**
 * Some programs put every value in quotes. Such a number counts only where a name or a table's header says what it
 * is: anywhere else it is as likely to be a test's title.
 */
export function withNumbersUnquoted(statement: readonly Node[], isUnderHeader: boolean): Node[] {
  const isNamed = (index: number): boolean =>
    index > 1 && awaitsValue(statement[index - 1]) && readName(statement[index - 2].text) !== undefined;
  return statement.map((node, index) =>
    node.kind === "string" && /^-?\d+$/.test(node.text) && (isUnderHeader || isNamed(index))
      ? { ...node, kind: "number" }
      : node,
  );
}
