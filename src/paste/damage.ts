import type { Case } from "./cases";
import type { Segment } from "./items";
import { readParameterName } from "./labels";
import { refusal } from "./place";
import { placeOf } from "./values";

const SUBSCRIPTS = /(?<=\w)(?:\[\w{0,9}\])+/g;
const INNERMOST_LIST = /[[{][^[\]{}]*[\]}]/g;
/** One slip cannot spoil both ends of a grid, or all the strings of a list. */
const GRID_OR_STRING = /[[{] ?[[{]\d|\d[\]}] ?[\]}]|["'][A-Z]+["']/;

/** Refuses what looks like a case and gave none. Its characters are judged, since a lost quote spoils its tokens. */
export function checkNothingDropped(text: string, segments: readonly Segment[], cases: readonly Case[]): void {
  const read = cases.flatMap(({ args, last }) => [last, ...args.map(({ value }) => placeOf(value))]);
  for (const { nodes } of segments.filter(({ nodes }) => nodes.length > 0)) {
    const { start, line } = nodes[0];
    const { end } = nodes.at(-1)!;
    if (read.some((place) => start < place.end && place.start < end) || !looksLikeCase(text.slice(start, end)))
      continue;
    const advice = "Look for a lost or stray quote, bracket or comma, or delete it.";
    throw refusal("ROW", nodes[0], `Line ${line} looks like a puzzle, but cannot be read as one. ${advice}`);
  }
}

function looksLikeCase(written: string): boolean {
  const [, lead, data] = /^([^[\]{}]*)([^]*)$/.exec(written.replace(SUBSCRIPTS, ""))!;
  if (!GRID_OR_STRING.test(data)) return false;
  const isOtherCode = /^[a-z].*[(=]/i.test(lead) && !lead.includes("solution");
  const words = data.match(/\p{L}+/gu)?.filter((word) => /[^A-Z]{2}/.test(word)) ?? [];
  const isOtherRecord = words.length === 0 && written.split(":").length > 2;
  if (isOtherCode || isOtherRecord || !words.every(readParameterName)) return false;
  if (data.split(/[[{]/).length !== data.split(/[\]}]/).length) return true;
  // A list (l) or a grid (g) alone may be a remark. A case has a list or coordinates after it, or is one of several.
  const shape = data.replace(/\p{L}/gu, "").replace(INNERMOST_LIST, "l").replace(INNERMOST_LIST, "g");
  return /[gl][^gl]*l|g[^\dg]*\d+(?:[^\dg]+\d+){2}|[[{]g/.test(shape);
}
