import type { Shape } from "../puzzles/signature";
import type { Refusal } from "../refusal";
import { formatPlace, type Place, type Reason, refusal } from "./place";
import { describe, type Node, withoutSubscripts } from "./syntax/brackets";
import type { Token } from "./syntax/tokens";

export interface List {
  readonly kind: "list";
  /** An empty list could be of anything. A mixed one is no argument, though it may hold some. */
  readonly shape: Exclude<Shape, "number"> | "empty" | "mixed";
  readonly items: readonly Value[];
  /** A record is a mixed list in which some items have keys. */
  readonly keys?: readonly (string | undefined)[];
  /** These are the cases that are commented out in a list of cases. */
  readonly commentedOut?: readonly Value[];
  readonly place: Place;
  /** `toData` keeps its result here, since every puzzle of a text may refer to the same list. */
  data?: readonly unknown[];
}

/** A fault stands where a value cannot be read, and refuses only the puzzle that needs it. */
export interface Fault {
  readonly kind: "fault";
  readonly place: Place;
  readonly refusal: () => Refusal;
  /** The value comes from elsewhere, as what a program reads from its input does. */
  readonly isUnknown?: boolean;
}

/** Numbers stay as text until a puzzle takes them. */
export type Value = Token | List | Fault;

const NUMBER_ADVICE = "Write a whole number from -2147483648 to 2147483647 in digits.";
const WRITE_IT_OUT = "Write each value out in full, as in solution([[0,1],[2,1]], [2,2]).";

export function placeOf(value: Value): Place {
  return "place" in value ? value.place : value;
}

export function listOf(items: readonly Value[], place: Place): List {
  return { kind: "list", shape: shapeOf(items), items, place };
}

/** Makes a list that only holds values together, and is no argument itself. */
export function tupleOf(items: readonly Value[], place: Place): List {
  return { kind: "list", shape: "mixed", items, place };
}

export function numberOf(value: number | string, place: Place): Token {
  return { lineBreaks: 0, cell: 0, indent: 0, isNew: false, ...place, kind: "number", text: String(value) };
}

export function holdsLists(value: Value): boolean {
  return value.kind === "list" && (value.shape === "rows of numbers" || value.shape === "mixed");
}

function shapeOf(items: readonly Value[]): List["shape"] {
  if (items.length === 0) return "empty";
  if (items.every(({ kind }) => kind === "number")) return "numbers";
  if (items.every(({ kind }) => kind === "string" || kind === "word" || kind === "symbol")) return "strings";
  return items.every((item) => hasShape(item, "numbers")) ? "rows of numbers" : "mixed";
}

export function hasShape(value: Value, shape: Shape): boolean {
  if (value.kind !== "list") return value.kind === shape;
  return value.shape === shape || (value.shape === "empty" && (shape === "numbers" || shape === "strings"));
}

/** The refusal is made only when it is needed, because most faults are in code that no puzzle uses. */
export function fault(reason: Reason, place: Place, message: string): Fault {
  return { kind: "fault", place, refusal: () => refusal(reason, place, message) };
}

export function notWorkedOut(code: Node): Fault {
  return neverRun(code, `so ${describe(code)} cannot be worked out`);
}

export function unknown(cause: Fault): Fault {
  return { ...cause, isUnknown: true };
}

export function mayChange(word: Node): Fault {
  return neverRun(word, `and its code may change ${describe({ ...word, text: withoutSubscripts(word) })}`);
}

export function notFollowed(row: Place, call: Place): Fault {
  return neverRun(row, `so it is unclear how the call on line ${call.line} is given the case on line ${row.line}`);
}

function neverRun(code: Place, outcome: string): Fault {
  return fault("UNREADABLE_VALUE", code, `The text is never run, ${outcome}. ${WRITE_IT_OUT}`);
}

export function partlyCommented(node: Node, rest: string): Fault {
  const doubt = `Line ${node.line} is commented out and ${rest} is not, so it may or may not belong.`;
  return fault("AMBIGUOUS", node, `${doubt} Delete the line or its comment mark.`);
}

export function toData(value: Value): unknown {
  if (value.kind === "fault") throw value.refusal();
  if (value.kind !== "list") return value.kind === "number" ? toInteger(value) : value.text;
  return (value.data ??= value.items.map(toData));
}

/** A spreadsheet may write 8 as 8.0. */
export function toInteger(token: Token): number {
  const number = /^[-+]?\d{1,10}(?:\.0{1,9})?$/.test(token.text) ? Number(token.text) : NaN;
  if ((number | 0) === number) return number | 0;
  throw refusal("NUMBER", token, `Cannot use ${describe(token)}. ${NUMBER_ADVICE}`);
}

export function describeValue(value: Value): string {
  return "place" in value ? `the list at ${formatPlace(value.place)}` : describe(value);
}
