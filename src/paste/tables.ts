import { type Group, is, type Node } from "./brackets";
import { namesWholePuzzle } from "./cases";
import type { Item } from "./items";
import { type AnswerLabel, type ParameterName, readAnswerLabel, readParameterName, accepts } from "./labels";
import { formatPlace, refusal } from "./place";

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

/** The header in a line of words that bars, tabs or commas part into cells, or that is mostly names of parameters. */
export function readHeader(line: readonly Node[]): Header | undefined {
  const words = line.filter(({ kind }) => kind !== "symbol");
  if (words.length < 2 || line.length > LONGEST_HEADER || line.some((node) => is(node, "=", ";"))) return undefined;
  if (!hasCellMarks(line) && !words.some(({ text }) => readParameterName(text))) return undefined;
  const [cells, titles] = [cellsOf(line), new Map<number, string>()];
  for (const word of words) titles.set(cells.get(word)!, (titles.get(cells.get(word)!) ?? "") + word.text);
  const parted = headerOf([...titles], line[0]);
  if (titles.size > 1 && (hasCellMarks(line) || parted.columns.filter(isKnown).length > 1)) return parted;

  // Spaces show no cells. A sentence or a line of code has more other words than a header has.
  const spaced = headerOf(words.map(({ text }) => [-1, text]), line[0]); // prettier-ignore
  const others = spaced.columns.filter((column) => !isKnown(column)).length;
  return others === 0 || (words.length > 3 * others && spaced.namesPuzzle) ? spaced : undefined;
}

/** The header in pytest's `parametrize("board, moves", …)`, whose names may also be a tuple. */
export function readQuotedHeader({ callee, nodes: [first] }: Group): Header | undefined {
  if (callee !== "parametrize" || !first) return undefined;
  const strings = (first.kind === "group" ? first.nodes : [first]).filter(({ kind }) => kind === "string");
  const titles = strings.map(({ text }) => text).join(",");
  return headerOf([...titles.split(",", LONGEST_HEADER).entries()], first);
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

function hasCellMarks(line: readonly Node[]): boolean {
  return line[0].cell !== line[line.length - 1].cell;
}

/** The cell of each node, by bars and tabs where the line has them, and otherwise by commas. */
function cellsOf(line: readonly Node[]): Map<Node, number> {
  let commas = 0;
  return new Map(line.map((node) => [node, hasCellMarks(line) ? node.cell : is(node, ",") ? ++commas : commas]));
}

/** Names the items of a row after their columns. A number in any other column is never the answer. */
export function nameCells(row: readonly Item[], header: Header, line: readonly Node[]): readonly Item[] {
  const { columns, namesPuzzle } = header;
  if (row.some(({ name }) => name) || !row.some(({ value, incidental }) => value.kind === "list" && !incidental))
    return row;
  const acceptsAt = (column: Column | undefined, index: number): boolean => {
    const { value } = row[index];
    return !!column && (column.name ? accepts(column.name, value) : !column.answer || value.kind === "number");
  };
  // Commas show which columns hold a value only if there is one between every two columns.
  const cells = cellsOf(line.slice(0, 2 * LONGEST_HEADER));
  const isParted = hasCellMarks(line) || cells.get(line[line.length - 1]) === columns.at(-1)?.cell;
  const byCell = isParted ? row.map(({ node }) => columns.find(({ cell }) => cell === cells.get(node))) : [];
  // Where nothing shows which cells are blank, either none is or all but the arguments are.
  const named = columns.filter(({ name }) => name);
  const ways = namesPuzzle ? [columns, byCell, named] : [byCell, columns];
  const fitting = ways.find((way) => way.length === row.length && way.every(acceptsAt));
  // A row that does not fit is still clear if the header says no more than the usual order of the arguments does.
  const names = columns.map(({ name }) => name);
  const isUsual = named.length >= columns.length - 1 && columns.every(isKnown) && namesWholePuzzle(names, true);
  if (!fitting && (isUsual || !namesPuzzle)) return row;
  const misfit = `The row at ${formatPlace(row[0].node)} does not fit the header on line ${header.line}.`;
  if (!fitting) throw refusal("AMBIGUOUS", row[0].node, `${misfit} Fill in every column.`);
  return row.flatMap((item, index): Item[] => {
    const { name, answer } = fitting[index]!;
    if (name || answer) return [{ ...item, name, role: answer ?? "argument" }];
    return namesPuzzle ? [] : [item.role === "argument or answer" ? { ...item, role: "argument or nothing" } : item];
  });
}

/** With only their order to go by, each number after a blank cell would take the place of the one before it. */
export function checkNoBlankCell(nodes: readonly Node[], index: number): void {
  const [before, node] = [nodes[index - 1], nodes[index]];
  // After a list, a second tab may only line up a column.
  const skipsCell = before?.kind === "number" && node.cell - before.cell > 1;
  if (node.lineBreaks > 0 || !(is(before, ",") ? is(nodes[index - 2], ",") : skipsCell)) return;
  throw refusal("MISSING_ARGUMENT", node, `A cell is blank before ${formatPlace(node)}. Fill it in, or remove it.`);
}
