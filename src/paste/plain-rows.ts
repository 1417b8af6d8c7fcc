import { badInput, type Refusal } from "../refusal";
import { catalog } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import { type Argument, isList } from "./argument";
import { ASIDE, type PlainLine, spellsLabel } from "./plain-lines";
import { readNumbers, readScript } from "./plain-tail";
import { isTypical, lacksOnlyScript, readingsOf } from "./reading";
import type { Case } from "./split-cases";
import { type List, listOf } from "./value";

/** A shorter name, such as "EX", turns up in random rows too often to mean anything. */
const SHORTEST_TITLE = 4;

/** Lines parted into a grid and what follows it. */
interface Layout {
  readonly rows: readonly PlainLine[];
  readonly tail: readonly PlainLine[];
  /** Whether the text itself shows where the grid ends. */
  readonly isStated: boolean;
}

/** One puzzle as standard input gives it: perhaps a size, the rows, perhaps a count, the rest, perhaps the answer. */
export function readPlainRows(lines: readonly PlainLine[]): Case | undefined {
  if (lines.length < 2) return undefined;
  const layout = withoutClosingAside(sizedLayout(lines) ?? unsizedLayout(lines));
  if (layout.rows.some((row) => holdsNumbers(row) !== holdsNumbers(layout.rows[0]))) throw unclear(layout.rows);
  const candidates = Object.values(catalog).flatMap((descriptor) => readAs(descriptor, layout) ?? []);
  const typical = candidates.filter(({ given }) => readingsOf(given).some(isTypical));
  // An unusual grid needs its end marked, and more to go on than some numbers after it.
  const unusual = layout.isStated ? candidates.filter(({ given }) => given.every(isList)) : [];
  const likely = typical.length > 0 ? typical : unusual;
  if (likely.length !== 1) throw unclear(layout.rows);
  checkNoTitle(lines[0], layout.rows);
  return likely[0];
}

function sizedLayout([header, ...lines]: readonly PlainLine[]): Layout | undefined {
  if (header.cells.length > 2 || !holdsNumbers(header)) return undefined;
  const [height, width = widthOf(lines[0])] = header.cells.map(({ text }) => Number(text));
  const rows = lines.slice(0, height);
  const fits = height > 0 && rows.length === height && rows.every((row) => widthOf(row) === width);
  if (!fits && !holdsNumbers(lines[0]) && header.cells.length === 2) throw wrongSize(header, height, width);
  if (!fits) return undefined;
  const couldBeRow = width === header.cells.length && holdsNumbers(rows[0]);
  if (couldBeRow) throw unclear([header, ...rows]);
  return { rows, tail: lines.slice(height), isStated: true };
}

function unsizedLayout(lines: readonly PlainLine[]): Layout {
  const [first] = lines;
  const isLikeFirst = (line: PlainLine): boolean =>
    line.cells.length === first.cells.length && widthOf(line) === widthOf(first);
  const end = lines.findIndex((line) => line !== first && (line.setApart || !isLikeFirst(line)));
  if (end === -1) return { rows: lines, tail: [], isStated: false };
  return { rows: lines.slice(0, end), tail: lines.slice(end), isStated: lines[end].setApart };
}

/** A last number under a remark such as "My output" is no answer. If it is all that follows, it may be a move. */
function withoutClosingAside(layout: Layout): Layout {
  const { tail } = layout;
  return tail.length > 1 && tail.at(-1)?.name === ASIDE ? { ...layout, tail: tail.slice(0, -1) } : layout;
}

/** A word as wide as the rows below it differs from them only in its capitals, or in what it spells. */
function checkNoTitle(first: PlainLine, [top, ...below]: readonly PlainLine[]): void {
  const holds = (letter: RegExp, { cells }: PlainLine): boolean => cells.some(({ text }) => letter.test(text));
  const caseOf = (row: PlainLine): string => [holds(/[a-z]/, row), holds(/[A-Z]/, row)].join();
  const lettered = below.filter((row) => holds(/[a-z]/i, row));
  if (top !== first || !holds(/[a-z]/i, top) || lettered.length === 0) return;
  const readsAsTitle = top.cells[0].text.length >= SHORTEST_TITLE && spellsLabel(top.cells[0]);
  if (!readsAsTitle && lettered.some((row) => caseOf(row) === caseOf(top))) return;
  throw badInput(
    `Line ${top.cells[0].line} could be a title or a row. Delete it, or put the count of rows and columns above it.`,
  );
}

function readAs({ signature }: Descriptor, { rows, tail }: Layout): Case | undefined {
  const [first, ...others] = signature.parameters;
  const takesScript = others.some(({ optional }) => optional);
  // Coordinates can be as wide as the rows above them.
  const rowCount = takesScript || tail.length > 0 ? rows.length : rows.length - 1;
  const after = [...rows.slice(rowCount), ...tail];
  const rest = takesScript ? readScript(after) : readNumbers(after, others);
  if (!rest || rowCount === 0) return undefined;

  const given: Argument[] = [
    { value: gridOf(rows.slice(0, rowCount)), name: [first] },
    ...rest.values.map((value, index) => ({ value, name: [others[index]] })),
  ];
  return readingsOf(given).some(lacksOnlyScript) ? { given, expected: rest.expected } : undefined;
}

function gridOf(rows: readonly PlainLine[]): List {
  const [place] = rows[0].cells;
  if (holdsNumbers(rows[0])) {
    return listOf(
      "rows of numbers",
      rows.map(({ cells }) => listOf("numbers", cells, cells[0])),
      place,
    );
  }
  return listOf(
    "strings",
    rows.map(({ cells }) => ({ ...cells[0], text: cells.map(({ text }) => text).join("") })),
    place,
  );
}

function holdsNumbers({ cells }: PlainLine): boolean {
  return cells[0].kind === "number";
}

function widthOf(line: PlainLine): number {
  return holdsNumbers(line) ? line.cells.length : line.cells.reduce((width, { text }) => width + text.length, 0);
}

function unclear(rows: readonly PlainLine[]): Refusal {
  const [first, last] = [rows[0], rows[rows.length - 1]].map(({ cells }) => cells[0].line);
  return badInput(
    `The rows on lines ${first} to ${last} and what follows them make no one clear puzzle. ` +
      "Give the size, the rows, the count of moves and the moves, for one puzzle, or write the lists in brackets.",
  );
}

function wrongSize({ cells: [{ line }] }: PlainLine, height: number, width: number): Refusal {
  return badInput(
    `Line ${line} gives ${height} rows of ${width}, which the lines below it do not fit. Give the rows first, then the columns.`,
  );
}
