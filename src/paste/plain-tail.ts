import { isExpected } from "./argument";
import { EXPECTED } from "./names";
import type { PlainLine } from "./plain-lines";
import type { Parameter } from "../puzzles/signature";
import type { Token } from "./tokenise";
import { type List, listOf, type Value } from "./value";

/** What the lines after a plain grid hold. */
export interface Tail {
  readonly values: readonly Value[];
  readonly expected: readonly Token[];
}

/** A number for each parameter, in order and on any lines, and perhaps the answer. */
export function readNumbers(lines: readonly PlainLine[], parameters: readonly Parameter[]): Tail | undefined {
  const order = [...parameters, EXPECTED];
  let cells: Token[] = [];
  for (const line of lines) {
    if (line.name && !line.name.includes(order[cells.length])) return undefined;
    cells = cells.concat(line.cells);
    if (cells.length > order.length || !cells.every(isNumber)) return undefined;
  }
  return { values: cells.slice(0, parameters.length), expected: cells.slice(parameters.length) };
}

/** Nothing, or a script, and perhaps the answer on a line of its own. */
export function readScript(lines: readonly PlainLine[]): Tail | undefined {
  const last = lines.at(-1);
  if (!last) return { values: [], expected: [] };
  const whole = scriptOf(lines);
  if (whole) return { values: [whole], expected: [] };
  const beforeAnswer = isLoneNumber(last) ? scriptOf(lines.slice(0, -1)) : undefined;
  return beforeAnswer && { values: [beforeAnswer], expected: last.cells };
}

/** Numbers may run over several lines only after their count, since another line could be a row or the answer. */
function scriptOf(lines: readonly PlainLine[]): List | undefined {
  if (lines.length === 0 || lines.some(isExpected)) return undefined;
  const [first] = lines[0].cells;
  const isCounted = isLoneNumber(lines[0]);
  const cells = lines.slice(isCounted ? 1 : 0).flatMap((line) => line.cells);
  if (isCounted && Number(first.text) !== cells.length) return undefined;
  if (!cells.some(isNumber)) return listOf("strings", cells, first);
  return cells.every(isNumber) && (isCounted || lines.length === 1) ? listOf("numbers", cells, first) : undefined;
}

function isLoneNumber({ cells }: PlainLine): boolean {
  return cells.length === 1 && isNumber(cells[0]);
}

function isNumber({ kind }: Token): boolean {
  return kind === "number";
}
