// Table  = Header Row*
// Header = titles, with bars, tabs, commas, semicolons or spaces between them
//        | the names that pytest's `parametrize` is given
import { namesWholePuzzle } from "../cases";
import {
  accepts,
  type AnswerLabel,
  type ParameterName,
  parametrizedNames,
  readAnswerLabel,
  readParameterName,
} from "../labels";
import { formatPlace, refusal } from "../place";
import { type Group, is, isComma, type Node } from "../syntax/brackets";
import type { Item } from "./items";

/** A column such as "note" has neither a name nor an answer. */
interface Column {
  readonly cell: number;
  readonly name?: ParameterName;
  readonly answer?: AnswerLabel;
}

export interface Header {
  readonly line: number;
  readonly columns: readonly Column[];
  readonly namesPuzzle: boolean;
}

/** A longer line is no header, which keeps the work for each row small. */
const LONGEST_HEADER = 128;

/** Some spreadsheets part their cells with semicolons. Below such a header, those end no statements. */
export function withSemicolonsAsBars(text: string): string {
  let isInTable = false;
  return text.replace(/(?<=^|\n)[^;\n]*;[^\n]*/g, (line) => {
    const titles = (): string[] => line.split(";", LONGEST_HEADER).map((title) => title.replaceAll('"', ""));
    isInTable = !/[=(]/.test(line) && (isInTable || namesWholePuzzle(titles().map(readParameterName)));
    return isInTable ? line.replaceAll(";", "|") : line;
  });
}

/** A header is a line of words that bars, tabs or commas divide into cells, or that is mostly names of parameters. */
export function readHeader(line: readonly Node[]): Header | undefined {
  const words = line.filter(({ kind }) => kind !== "symbol");
  if (words.length < 2 || line.length > LONGEST_HEADER || line.some((node) => is(node, "=", ";"))) return undefined;
  if (!hasCellMarks(line) && !words.some(({ text }) => readParameterName(text))) return undefined;
  const cells = cellsOf(line);
  const titles = new Map<number, string>();
  for (const word of words) {
    const cell = cells.get(word)!;
    titles.set(cell, (titles.get(cell) ?? "") + word.text);
  }
  const byCells = headerOf([...titles], line[0]);
  if (titles.size > 1 && (hasCellMarks(line) || byCells.columns.filter(isKnown).length > 1)) return byCells;

  // Spaces show no cells. A sentence or a line of code has more other words than a header has.
  const titlesWithoutCells = words.map(({ text }) => [-1, text] as const);
  const bySpaces = headerOf(titlesWithoutCells, line[0]);
  const others = bySpaces.columns.filter((column) => !isKnown(column)).length;
  return others === 0 || (words.length > 3 * others && bySpaces.namesPuzzle) ? bySpaces : undefined;
}

export function readQuotedHeader(group: Group): Header | undefined {
  const titles = parametrizedNames(group);
  return titles && headerOf([...titles.entries()], group.nodes[0]);
}

function headerOf(titles: readonly (readonly [number, string])[], { line }: Node): Header {
  const all = titles.map(([cell, title]) => ({ cell, name: readParameterName(title), answer: readAnswerLabel(title) }));
  // Beside a column of expected answers an output is the writer's own, even in a row that expects nothing.
  const isStated = all.some(({ answer }) => answer === "stated");
  const columns = all.map((column) => (isStated && column.answer === "output" ? { cell: column.cell } : column));
  return { line, columns, namesPuzzle: namesWholePuzzle(all.map(({ name }) => name)) };
}

function isKnown({ name, answer }: Column): boolean {
  return name !== undefined || answer !== undefined;
}

/** Whether a line has bars, tabs or HTML cells in it. */
function hasCellMarks(line: readonly Node[]): boolean {
  return line[0].cell !== line[line.length - 1].cell;
}

/** Gives the cell of each node, by bars and tabs where the line has them, and otherwise by commas. */
function cellsOf(line: readonly Node[]): Map<Node, number> {
  let commas = 0;
  return new Map(line.map((node) => [node, hasCellMarks(line) ? node.cell : isComma(node) ? ++commas : commas]));
}

/** Names the items of a row after their columns. A number in any other column is never the answer. */
export function nameCells(row: readonly Item[], header: Header, line: readonly Node[]): readonly Item[] {
  const holdsArgument = row.some(({ value, incidental }) => value.kind === "list" && !incidental);
  if (!holdsArgument || row.some(({ name }) => name)) return row;
  const columns = columnsOfItems(row, header, line);
  if (!columns) {
    if (!header.namesPuzzle || hasUsualOrder(header)) return row;
    const misfit = `The row at ${formatPlace(row[0].node)} does not fit the header on line ${header.line}.`;
    throw refusal("AMBIGUOUS", row[0].node, `${misfit} Fill in every column.`);
  }
  return row.flatMap((item, index): Item[] => {
    const { name, answer } = columns[index];
    if (name || answer) return [{ ...item, name, role: answer ?? "argument" }];
    if (header.namesPuzzle) return [];
    return [item.role === "argument or answer" ? { ...item, role: "argument or nothing" } : item];
  });
}

/** Finds a column for each item that suits its value, if there is a clear way to. */
function columnsOfItems(row: readonly Item[], header: Header, line: readonly Node[]): readonly Column[] | undefined {
  const { columns, namesPuzzle } = header;
  // Commas show which columns hold a value only if there is one between every two columns.
  const cells = cellsOf(line.slice(0, 2 * LONGEST_HEADER));
  const showsCells = hasCellMarks(line) || cells.get(line[line.length - 1]) === columns.at(-1)?.cell;
  const byCell = showsCells
    ? row.flatMap(({ node }) => columns.find(({ cell }) => cell === cells.get(node)) ?? [])
    : [];
  // Where nothing shows which cells are blank, either none is or all but the arguments are.
  const candidates = namesPuzzle ? [columns, byCell, columns.filter(({ name }) => name)] : [byCell, columns];
  const suitsItem = ({ name, answer }: Column, index: number): boolean =>
    name ? accepts(name, row[index].value) : !answer || row[index].value.kind === "number";
  return candidates.find((candidate) => candidate.length === row.length && candidate.every(suitsItem));
}

/** Such a header says no more than the order of the arguments does, so a row that does not fit it is still clear. */
function hasUsualOrder({ columns }: Header): boolean {
  const names = columns.map(({ name }) => name);
  return columns.every(isKnown) && names.filter((name) => !name).length <= 1 && namesWholePuzzle(names, true);
}

/** With only their order to go by, each number after a blank cell would take the place of the one before it. */
export function checkNoBlankCell(nodes: readonly Node[], index: number): void {
  const node = nodes[index];
  if (node.lineBreaks > 0) return;
  const before = nodes[index - 1];
  const followsTwoCommas = isComma(before) && isComma(nodes[index - 2]);
  // After a list, a second tab may only line up a column.
  const skipsCell = before?.kind === "number" && node.cell - before.cell > 1;
  if (!followsTwoCommas && !skipsCell) return;
  throw refusal("MISSING_ARGUMENT", node, `A cell is blank before ${formatPlace(node)}. Fill it in, or remove it.`);
}
