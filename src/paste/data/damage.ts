import { Refusal } from "../../refusal";
import type { Case } from "../cases";
import { readAnswerLabel, readParameterName } from "../labels";
import { refusal } from "../place";
import { fault, placeOf } from "../values";
import type { Segment } from "./rows";

const ADVICE = "Look for a lost or stray quote, bracket or comma.";
const SUBSCRIPTS = /(?<=\w)(?:\[\w{0,9}\])+/g;
const INNERMOST_LIST = /[[{][^[\]{}]*[\]}]/g;
/** One slip cannot spoil both ends of a grid, or all the strings of a list. */
const GRID_OR_STRING = /[[{] ?[[{] ?\d|\d ?[\]}] ?[\]}]|["'][A-Z]+["']/;
const BROKEN = ["SYNTAX", "UNREADABLE_VALUE"];
/** An apostrophe has a small letter after it. */
const QUOTE_OF_ITEM = /"|'(?![a-z])|(?<!\w)'/g;

/** Gives a refused case for each comment that looks like a case and gave none. Any other such line refuses the text. */
export function damagedCases(text: string, segments: readonly Segment[], cases: readonly Case[]): Case[] {
  const read = cases.flatMap(({ args, last }) => [last, ...args.map(({ value }) => placeOf(value))]);
  return segments.flatMap(({ nodes }) => {
    const line = text.slice(nodes[0]?.start ?? 0, nodes.at(-1)?.end ?? 0);
    const written = line.replace(/\s+/g, " ").replace(SUBSCRIPTS, "");
    if (!GRID_OR_STRING.test(written)) return [];
    const place = { ...nodes[0], end: nodes.at(-1)!.end };
    if (read.some(({ start, end }) => place.start < end && start < place.end) || !looksLikeCase(written)) return [];
    const value = fault("ROW", place, `Line ${place.line} looks like a puzzle, but cannot be read. ${ADVICE}`);
    if (!place.commented) throw value.refusal();
    read.push(place);
    return { args: [{ value }], answers: [], first: place, last: place };
  });
}

/** Characters are judged here, and not tokens, because a lost quote spoils those for the rest of its line. */
function looksLikeCase(written: string): boolean {
  const [, lead, data] = /^([^[\]{}]*)([^]*)$/.exec(written)!;
  const isOtherCode = /^[a-z].*[(=]/i.test(lead) && !lead.includes("solution");
  const words = data.match(/\p{L}+/gu)?.filter((word) => /[^A-Z]{2}/.test(word)) ?? [];
  const isOtherRecord = words.length === 0 && written.split(/[\w"'] ?:/).length > 2;
  const isProse = words.some((word) => !readParameterName(word) && !readAnswerLabel(word));
  if (isOtherCode || isOtherRecord || isProse) return false;
  if (data.split(/[[{]/).length !== data.split(/[\]}]/).length) return true;
  // A list (l), a grid (g) or a sum may be a remark. A case has a list or coordinates after it, or is one of several.
  const shape = data.replace(/\p{L}/gu, "").replace(INNERMOST_LIST, "l").replace(INNERMOST_LIST, "g");
  const isSum = /^[gl](?: [+*] [gl])+$/.test(shape);
  return !isSum && /[gl][^gl]*l|g[^\dg]*\d+(?:[^\dg]+\d+){2}|[[{]g/.test(shape);
}

/** A lost quote shows as a broken bracket, list, row or value. Such an error is given its true cause. */
export function withLostQuote(error: unknown, text: string): unknown {
  if (!(error instanceof Refusal) || !BROKEN.includes(String(error.details.reason))) return error;
  const line = Number(error.details.line);
  const quotes = text.split("\n", line)[line - 1].match(QUOTE_OF_ITEM) ?? [];
  return quotes.length % 2 === 0
    ? error
    : refusal("QUOTE", { line }, `A quote has no partner on line ${line}. ${error.message}`);
}
