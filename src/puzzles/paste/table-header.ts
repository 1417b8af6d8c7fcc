import type { Argument } from "./argument";
import { parameterCalled } from "./names";
import type { Node } from "./nest";
import type { Parameter } from "./recogniser";
import { hasShape } from "./value";

/** The columns of a line that holds only the names of parameters. */
export function readHeader(statement: readonly Node[]): Parameter[] | undefined {
  const columns: Parameter[] = [];
  for (const node of statement) {
    if (node.kind === "symbol") continue;
    const parameter = parameterCalled(node.text);
    if (!parameter) return undefined;
    columns.push(parameter);
  }
  return columns.length > 1 ? columns : undefined;
}

/** Names the cells of a row that fits the header, whose columns may be in any order. */
export function nameColumns(row: readonly Argument[], header: readonly Parameter[]): void {
  const fits = row.length === header.length && row.every(({ value }, index) => hasShape(value, header[index].shape));
  if (fits) for (const [index, cell] of row.entries()) cell.parameter ??= header[index];
}
