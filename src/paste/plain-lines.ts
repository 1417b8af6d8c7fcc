import { badInput, quote } from "../refusal";
import { blankCellBefore, followsBlankCell } from "./cells";
import { readLabels } from "./label";
import { type Name, readName } from "./names";
import { touches } from "./nest";
import { formatPlace } from "./place";
import { namesPoint } from "./points";
import type { Token } from "./tokenise";

/** A line of numbers or of letters. */
export interface PlainLine {
  readonly cells: readonly Token[];
  /** After an empty line, a label or prose. */
  readonly setApart: boolean;
  /** What its label names. */
  readonly name?: Name;
}

/** The name of a number whose label means nothing to a puzzle. */
export const ASIDE: Name = [];

const SEPARATORS = [",", ";", ":", "="];
const LETTERS = /^[A-Za-z.]+$/;
const PROSE_WORD = /[a-z]{3}|\P{ASCII}/u;
const HEADING = /^(?:input|example|sample|test|case|text|입력|예제)$/i;

/** The lines that hold data, for a text without lists. Those of a title or a sentence are left out. */
export function plainLinesOf(tokens: readonly Token[]): PlainLine[] {
  const lines: PlainLine[] = [];
  let setApart = false;
  let prose: readonly Token[] = [];
  let name: Name | undefined;
  for (const words of splitLines(tokens)) {
    const labelEnd = words.findIndex((word) => word.kind === "number" || !isLabel(word));
    const label = labelEnd === -1 ? words : words.slice(0, labelEnd);
    const cells = words.slice(label.length);
    const isTitle = label.some(({ text }) => !readName(text)) && cells.length === 1 && cells[0].kind === "number";
    setApart ||= words[0].breaks > 1 || label.length > 0;
    if (label.length > 0) name = readName(label[0].text);
    // Prose is the label of a lone number below it, as with "My output".
    const isLoneNumber = lines.length > 0 && words.length === 1 && words[0].kind === "number";
    if (isLoneNumber && readLabels(prose, words[0]).some((label) => !label.name)) name = ASIDE;
    prose = [];

    if (cells.length === 0 || isTitle) continue;
    const holdsData = isData(cells);
    if (!holdsData && cells.some(({ text }) => PROSE_WORD.test(text))) prose = cells;
    if (holdsData) lines.push({ cells, setApart, name });
    else checkIsProse(cells);
    setApart = !holdsData;
    name = undefined;
  }
  return lines;
}

/** Full stops mark empty places, so they join the letters beside them. */
function splitLines(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  let line: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.breaks > 0) line = [];
    if (token.kind === "symbol" && SEPARATORS.includes(token.text)) continue;
    if (token.kind === "number" && followsBlankCell(tokens, index)) throw blankCellBefore(token);
    const last = line.at(-1);
    if (!last) lines.push(line);
    const joinsLast = last && last.kind !== "number" && token.kind !== "number" && touches(last, token);
    if (joinsLast) line[line.length - 1] = { ...last, text: last.text + token.text };
    else line.push(token);
  }
  return lines;
}

export function spellsLabel({ text }: Token): boolean {
  return HEADING.test(text) || readName(text) !== undefined;
}

/** A word in capitals may be a row of containers, even if it spells "CASE". */
function isLabel(word: Token): boolean {
  return !/^[A-Z]+$/.test(word.text) && spellsLabel(word);
}

function isData(cells: readonly Token[]): boolean {
  if (cells.every(({ kind }) => kind === "number")) return true;
  return cells.every(({ text }) => LETTERS.test(text) && (cells.length === 1 || !PROSE_WORD.test(text)));
}

/** A row with a slip in it must not pass for a title. */
function checkIsProse(cells: readonly Token[]): void {
  const numbers = cells.filter(({ kind }) => kind === "number").length;
  if (numbers > 0 && namesPoint(cells[0])) {
    throw badInput(`Line ${cells[0].line} names a point. Below plain rows, give the four coordinates on one line.`);
  }
  const isRule = cells.every(({ text }) => !/\w/.test(text));
  if (isRule || (cells.some(({ text }) => PROSE_WORD.test(text)) && numbers <= Math.max(2, cells.length / 2))) return;
  const odd = cells.find(({ kind, text }) => (numbers > cells.length / 2 ? kind !== "number" : !LETTERS.test(text)));
  const { text, ...place } = odd ?? cells[0];
  throw badInput(`A row is broken by ${quote(text)} at ${formatPlace(place)}. It holds only numbers or only letters.`);
}
