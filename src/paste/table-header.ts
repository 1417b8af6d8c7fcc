import { catalog } from "../puzzles/catalog";
import { EXPECTED, type Name, namesOutput, readName } from "./names";
import type { Group, Node } from "./nest";

export interface Column {
  /** None for a column such as "note". */
  readonly name?: Name;
  /** Its position, where bars or tabs show one. */
  readonly cell?: number;
}

export interface Header {
  readonly line: number;
  readonly columns: readonly Column[];
}

/** A longer line is no header, which keeps the work for each row small. */
const MOST_WORDS = 64;

/** The header in a line that holds mostly the names of parameters. */
export function readHeader(statement: readonly Node[]): Header | undefined {
  const words = statement.filter(({ kind }) => kind !== "symbol");
  if (words.length < 2 || words.length > MOST_WORDS) return undefined;
  const cells = new Map<number, string>();
  for (const { cell, text } of words) cells.set(cell, (cells.get(cell) ?? "") + text);
  const { line } = words[0];
  const statesAnswer = words.some(({ text }) => readName(text)?.includes(EXPECTED) && !namesOutput(text));
  // Beside a column of expected answers, an output is the writer's own.
  const isAside = (title: string): boolean => statesAnswer && namesOutput(title);
  const ruled = [...cells].map(([cell, title]) => ({ cell, name: isAside(title) ? undefined : nameOfColumn(title) }));
  if (countNamed(ruled) > 1) return { line, columns: ruled };

  const columns = words.map(({ text }) => ({ name: readName(text) }));
  // A sentence or a line of code has more other words than a header has.
  const others = columns.length - countNamed(columns);
  const isHeader = others === 0 || (countNamed(columns) > 2 * others && namesWholePuzzle(columns));
  return isHeader ? { line, columns } : undefined;
}

/** The header in pytest's `parametrize("board, moves", …)`. */
export function readQuotedHeader({ callee, nodes: [first] }: Group): Header | undefined {
  if (callee !== "parametrize" || first?.kind !== "string") return undefined;
  const columns = first.text.split(",", MOST_WORDS).map((title) => ({ name: readName(title) }));
  return countNamed(columns) > 1 ? { line: first.line, columns } : undefined;
}

export function namesWholePuzzle(columns: readonly Column[]): boolean {
  return Object.values(catalog).some(({ signature }) =>
    signature.parameters.every((parameter) => columns.some(({ name }) => name?.includes(parameter))),
  );
}

/** Whether the columns say no more than the usual order of the arguments does. */
export function isInUsualOrder(columns: readonly Column[]): boolean {
  return Object.values(catalog).some(({ signature }) => {
    const order = [...signature.parameters, EXPECTED];
    return columns.every(({ name }, index) => name?.includes(order[index]));
  });
}

/** Outside a table, "return" is code. */
function nameOfColumn(title: string): Name | undefined {
  return /^return$/i.test(title) ? [EXPECTED] : readName(title);
}

function countNamed(columns: readonly Column[]): number {
  return columns.filter(({ name }) => name).length;
}
