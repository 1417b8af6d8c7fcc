// PlainRows = Size? Row+ ( Script | number+ )? answer?
// Size      = height width?
// Row       = a line of numbers, or of letters
// Script    = count? move+
//
// A title or a label may stand above any part.
// Without a size, the rows end at an empty line or a line of another width.
import { catalog } from "../../puzzles/catalog";
import type { Descriptor } from "../../puzzles/puzzle";
import type { Parameter } from "../../puzzles/signature";
import type { Refusal } from "../../refusal";
import { type Case, isTypical, matchesOf } from "../cases";
import {
  type ParameterName,
  phraseOf,
  readAnswerLabel,
  readParameterName,
  readPointName,
  withoutTitleNumber,
} from "../labels";
import { refusal } from "../place";
import { describe, is, isLoneNumber, touches } from "../syntax/brackets";
import type { Token } from "../syntax/tokens";
import { type List, listOf, type Value } from "../values";
import { checkNoBlankCell } from "./tables";

/** A line of numbers or of letters. */
interface Line {
  readonly cells: readonly Token[];
  readonly isNumeric: boolean;
  /** Whether an empty line, a label or prose stands before it. */
  readonly isSetApart: boolean;
  /** The words before it may name it. A lone number under words that mean nothing to a puzzle is "unknown". */
  readonly label?: ParameterName | "answer" | "unknown";
}

/** The lines, divided into a grid and what follows it. */
interface Layout {
  readonly rows: readonly Line[];
  readonly tail: readonly Line[];
  /** Whether the text itself shows where the grid ends. */
  readonly isStated: boolean;
}

const LETTERS = /^[A-Za-z.]+$/;
const PROSE_WORD = /[a-z]{3}|\P{ASCII}/u;
const TITLE_WORD = /^(?:input|example|sample|test|case|text|입력|예제)$/i;

/** Reads a puzzle as standard input gives it: a size, the rows, a count, the other arguments and an answer. */
export function readPlainRows(tokens: readonly Token[]): Case | undefined {
  const lines = linesOf(tokens);
  if (lines.length < 2) return undefined;
  const layout = sizedLayout(lines) ?? unsizedLayout(lines);
  const candidates = Object.values(catalog).flatMap((descriptor) => readAs(descriptor, layout) ?? []);
  const typical = candidates.filter(({ args }) => matchesOf(args).some(isTypical));
  // An unusual grid needs its end marked, and more to go on than some numbers after it.
  const unusual = candidates.filter(({ args }) => args.every(({ value }) => value.kind === "list"));
  const likely = typical.length > 0 || !layout.isStated ? typical : unusual;
  if (likely.length !== 1) throw wrongCount(layout) ?? unclear(layout.rows);
  if (layout.rows[0] === lines[0]) checkNoTitle(layout.rows);
  return likely[0];
}

/** Gives the lines that hold data. Those of a title or a sentence are left out. */
function linesOf(tokens: readonly Token[]): Line[] {
  const lines: Line[] = [];
  let isSetApart = false;
  let label: Line["label"];
  const written = splitLines(tokens);
  for (const [index, line] of written.entries()) {
    const words = isLoneNumber(written[index + 1] ?? []) ? withoutTitleNumber(line) : line;
    // A word in capitals may be a row of containers, even if it spells "CASE".
    const start = words.findIndex((word) => /^[A-Z]+$/.test(word.text) || !spellsLabel(word));
    const labelWords = start === -1 ? words : words.slice(0, start);
    const cells = words.slice(labelWords.length);
    const isTitle = labelWords.some(({ text }) => TITLE_WORD.test(text)) && isLoneNumber(cells);
    const holdsData = cells.length > 0 && !isTitle && isData(cells);
    isSetApart ||= words[0].lineBreaks > 1 || labelWords.length > 0 || !holdsData;
    const phrase = holdsData || isTitle ? labelWords : words;
    if (phrase.some(({ text }) => /\p{L}/u.test(text))) {
      label = readAnswerLabel(phraseOf(phrase))
        ? "answer"
        : (readParameterName(labelWords[0]?.text ?? "") ?? "unknown");
    }
    if (holdsData) {
      if (label === "unknown" && !isLoneNumber(cells)) label = undefined;
      lines.push({ cells, isNumeric: isNumber(cells[0]), isSetApart, label });
      isSetApart = false;
      label = undefined;
    } else if (!isTitle) {
      checkIsProse(cells);
    }
  }
  return lines;
}

/** Full stops mark empty places, so they join the letters beside them. */
function splitLines(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  let line: Token[] = [];
  tokens.forEach((token, index) => {
    if (token.lineBreaks > 0) line = [];
    if (is(token, ",", ";", ":", "=")) return;
    if (isNumber(token)) checkNoBlankCell(tokens, index);
    const last = line.at(-1);
    if (!last) lines.push(line);
    const joinsLast = last && !isNumber(last) && !isNumber(token) && touches(last, token);
    if (joinsLast) line[line.length - 1] = { ...last, text: last.text + token.text, end: token.end };
    else line.push(token);
  });
  return lines;
}

function spellsLabel({ text }: Token): boolean {
  return TITLE_WORD.test(text) || readParameterName(text) !== undefined || readAnswerLabel(text) !== undefined;
}

function isData(cells: readonly Token[]): boolean {
  const isLetters = ({ text }: Token): boolean => LETTERS.test(text) && (cells.length === 1 || !PROSE_WORD.test(text));
  return cells.every(isNumber) || cells.every(isLetters);
}

/** A row with a slip in it must not pass for a title. */
function checkIsProse(cells: readonly Token[]): void {
  const numbers = cells.filter(isNumber).length;
  if (numbers > 0 && readPointName(cells[0].text)) {
    const advice = "Below plain rows, give the four coordinates on one line.";
    throw refusal("MISSING_ARGUMENT", cells[0], `Line ${cells[0].line} names a point. ${advice}`);
  }
  const isDivider = cells.every(({ text }) => !/\w/.test(text));
  const isSentence = cells.some(({ text }) => PROSE_WORD.test(text)) && numbers <= Math.max(2, cells.length / 2);
  if (isDivider || isSentence) return;
  const odd = cells.find((cell) => (numbers > cells.length / 2 ? !isNumber(cell) : !LETTERS.test(cell.text)));
  const fault = `A row is broken by ${describe(odd!)}.`;
  throw refusal("ROW", cells[0], `${fault} It holds only numbers or only letters.`);
}

function sizedLayout([size, ...lines]: readonly Line[]): Layout | undefined {
  if (size.cells.length > 2 || !size.isNumeric) return undefined;
  const [height, width = widthOf(lines[0])] = size.cells.map(({ text }) => Number(text));
  const rows = lines.slice(0, height);
  if (height > 0 && rows.length === height && rows.every((row) => widthOf(row) === width)) {
    // A size as wide as the rows could be the first of them.
    if (width === size.cells.length && rows[0].isNumeric) throw unclear([size, ...rows]);
    return { rows, tail: lines.slice(height), isStated: true };
  }
  if (lines[0].isNumeric || size.cells.length === 1) return undefined;
  const misfit = `Line ${size.cells[0].line} gives ${height} rows of ${width}, which the lines below it do not fit.`;
  throw refusal("SIZE", size.cells[0], `${misfit} Give the rows first, then the columns.`);
}

function unsizedLayout(lines: readonly Line[]): Layout {
  const { cells } = lines[0];
  const width = widthOf(lines[0]);
  const isLikeFirst = (line: Line): boolean => line.cells.length === cells.length && widthOf(line) === width;
  const end = lines.findIndex((line, index) => index > 0 && (line.isSetApart || !isLikeFirst(line)));
  if (end === -1) return { rows: lines, tail: [], isStated: false };
  return { rows: lines.slice(0, end), tail: lines.slice(end), isStated: lines[end].isSetApart };
}

/** A word as wide as the rows below it differs from them only in its capitals, or in what it spells. */
function checkNoTitle([top, ...below]: readonly Line[]): void {
  const holds = (letter: RegExp, { cells }: Line): boolean => cells.some(({ text }) => letter.test(text));
  const caseOf = (row: Line): string => [holds(/[a-z]/, row), holds(/[A-Z]/, row)].join();
  const lettered = below.filter((row) => holds(/[a-z]/i, row));
  if (!holds(/[a-z]/i, top) || lettered.length === 0) return;
  const [word] = top.cells;
  // A shorter name, such as "EX", turns up in random rows too often to mean anything.
  const spellsTitle = word.text.length > 3 && spellsLabel(word);
  if (!spellsTitle && lettered.some((row) => caseOf(row) === caseOf(top))) return;
  throw refusal("AMBIGUOUS", word, `Line ${word.line} could be a title or a row. Delete it, or put the size above it.`);
}

function readAs({ signature }: Descriptor, { rows, tail }: Layout): Case | undefined {
  const { parameters } = signature;
  const others = parameters.slice(1);
  const takesScript = others.some(({ optional }) => optional);
  // Coordinates can be as wide as the rows above them.
  const grid = takesScript || tail.length > 0 ? rows : rows.slice(0, -1);
  // A last number under a remark such as "My output" is no answer. If it is all that follows, it may be a move.
  const endsWithUnknown = tail.length > 1 && tail.at(-1)?.label === "unknown";
  const after = rows.slice(grid.length).concat(endsWithUnknown ? tail.slice(0, -1) : tail);
  const rest = takesScript ? readScript(after) : readNumbers(after, others);
  if (!rest || grid.length === 0) return undefined;

  const values = [gridOf(grid), ...rest];
  const args = values.slice(0, parameters.length).map((value, index) => ({ value, name: [parameters[index]] }));
  const answers = values.slice(parameters.length).map((value) => ({ value: value as Token, label: "stated" as const }));
  const [first] = grid[0].cells;
  return matchesOf(args).some((one) => one.lacksOnlyScript) ? { args, answers, first, last: first } : undefined;
}

/** Reads a number for each parameter, in order and on any lines, and perhaps the answer. */
function readNumbers(lines: readonly Line[], parameters: readonly Parameter[]): Value[] | undefined {
  let cells: Token[] = [];
  for (const { label, cells: more } of lines) {
    const due = parameters[cells.length];
    const isOutOfOrder = typeof label === "string" ? cells.length !== parameters.length : label && !label.includes(due);
    cells = cells.concat(more);
    if (isOutOfOrder || cells.length > parameters.length + 1 || !cells.every(isNumber)) return undefined;
  }
  return cells;
}

/** Reads nothing, or a script and perhaps the answer on a line of its own. */
function readScript(lines: readonly Line[]): Value[] | undefined {
  const last = lines.at(-1);
  if (!last) return [];
  const whole = scriptOf(lines);
  if (whole) return [whole];
  const script = isLoneNumber(last.cells) ? scriptOf(lines.slice(0, -1)) : undefined;
  return script && [script, last.cells[0]];
}

/** Numbers may run over several lines only after their count, since another line could be a row or the answer. */
function scriptOf(lines: readonly Line[]): List | undefined {
  if (lines.length === 0 || lines.some(({ label }) => label === "answer")) return undefined;
  const [first] = lines[0].cells;
  const isCounted = isLoneNumber(lines[0].cells);
  const cells = lines.slice(isCounted ? 1 : 0).flatMap((line) => line.cells);
  const isClear = isCounted ? Number(first.text) === cells.length : lines.length === 1 || !cells.some(isNumber);
  return isClear ? listOf(cells, first) : undefined;
}

function gridOf(rows: readonly Line[]): List {
  const toItem = ({ cells }: Line): Token | List =>
    isNumber(cells[0]) ? listOf(cells, cells[0]) : { ...cells[0], text: cells.map(({ text }) => text).join("") };
  return listOf(rows.map(toItem), rows[0].cells[0]);
}

function isNumber({ kind }: Token): boolean {
  return kind === "number";
}

function widthOf(line: Line): number {
  return line.isNumeric ? line.cells.length : line.cells.reduce((width, { text }) => width + text.length, 0);
}

function unclear(rows: readonly Line[]): Refusal {
  const [first] = rows[0].cells;
  const [last] = rows[rows.length - 1].cells;
  const fault = `The rows on lines ${first.line} to ${last.line} and what follows them make no one clear puzzle.`;
  const advice = "Give the size, the rows, the count of moves and the moves, or write the lists in brackets.";
  return refusal("AMBIGUOUS", first, `${fault} ${advice}`);
}

/** Blames the count of moves, where a lone number follows the rows and a longer line follows that. */
function wrongCount({ tail: [count, moves] }: Layout): Refusal | undefined {
  if (
    !moves ||
    !isLoneNumber(count.cells) ||
    moves.cells.length < 2 ||
    moves.cells.length === Number(count.cells[0].text)
  )
    return undefined;
  const [{ line, text }] = count.cells;
  const misfit = `Line ${line} counts ${text} moves, but line ${moves.cells[0].line} has ${moves.cells.length}.`;
  return refusal("COUNT", count.cells[0], `${misfit} Correct the count, or leave it out.`);
}
