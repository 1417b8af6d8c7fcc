import { badInput } from "../refusal";
import { type Argument, isExpected, isList } from "./argument";
import { cellsByCommas } from "./cells";
import { suits } from "./names";
import type { Node } from "./nest";
import { formatPlace } from "./place";
import { type Column, type Header, isInUsualOrder, namesWholePuzzle } from "./table-header";

/** Names the cells of a row after their columns. Gives back those in a column that is no part of the puzzle. */
export function nameCells(row: readonly Argument[], header: Header, line: readonly Node[]): Argument[] {
  if (row.some((cell) => isList(cell) && cell.name)) return [];
  const columns = columnsOf(row, header.columns, line);
  if (!columns) {
    if (!row.some(isList) || isInUsualOrder(header.columns)) return [];
    throw badInput(
      `The row at ${formatPlace(row[0].value)} does not fit the header on line ${header.line}. Fill in every column.`,
    );
  }
  for (const [index, cell] of row.entries()) cell.name ??= columns[index].name;
  return namesWholePuzzle(header.columns) ? row.filter(({ name }) => !name) : [];
}

/** The column of each cell, if there is only one way to tell. */
function columnsOf(
  row: readonly Argument[],
  columns: readonly Column[],
  line: readonly Node[],
): readonly Column[] | undefined {
  const fits = (some: readonly Column[]): boolean =>
    some.length === row.length && some.every(({ name }, index) => !name || suits(name, row[index].value));
  if (row.length > columns.length) return undefined;
  if (fits(columns)) return columns;
  const ruled = columns.filter(({ cell }) => cell !== undefined && row.some(({ node }) => node?.cell === cell));
  const filled = [ruled, filledBetweenCommas(row, columns, line)].find(fits);
  if (filled) return filled;

  // Nothing shows which cells are blank, so the answer and the other columns must all be, or leave no choice.
  const named = columns.filter(({ name }) => name);
  const unanswered = columns.filter((column) => !isExpected(column));
  const bare = named.filter((column) => !isExpected(column));
  if (fits(bare)) return bare;
  return fits(named) === fits(unanswered) ? undefined : [named, unanswered].find(fits);
}

/** Commas show which columns hold a value only if there is one between every two columns. */
function filledBetweenCommas(row: readonly Argument[], columns: readonly Column[], line: readonly Node[]): Column[] {
  const cells = cellsByCommas(line);
  if (cells.get(line[line.length - 1]) !== columns.length - 1) return [];
  return columns.filter((_, index) => row.some(({ node }) => node && cells.get(node) === index));
}
