import { checkLimit, limits } from "../limits";
import { badInput, quote } from "../refusal";
import { formatPlace, type Place } from "./place";
import type { Shape } from "../puzzles/signature";
import type { Token } from "./tokenise";

export interface List extends Place {
  readonly kind: "list";
  /** An empty list could be of anything. */
  readonly shape: Exclude<Shape, "number"> | "empty";
  readonly items: readonly Value[];
  /** Kept once converted, since every puzzle of a text may refer to the same list. */
  data?: readonly unknown[];
}

/** Numbers stay as text until a puzzle takes them, so a bad one refuses only its own puzzle. */
export type Value = Token | List;

export function listOf(shape: List["shape"], items: readonly Value[], { line, column }: Place): List {
  return { kind: "list", shape: items.length === 0 ? "empty" : shape, items, line, column };
}

export function hasShape(value: Value, shape: Shape): boolean {
  if (value.kind !== "list") return value.kind === shape;
  return value.shape === shape || (value.shape === "empty" && (shape === "numbers" || shape === "strings"));
}

export function toData(value: Value): unknown {
  if (value.kind !== "list") return value.kind === "number" ? toInteger(value) : value.text;
  checkLimit(value.items.length, limits.scriptMoves, `items in ${describeValue(value)}`);
  return (value.data ??= value.items.map(toData));
}

export function toInteger(token: Token): number {
  const number = /^[-+]?\d{1,10}$/.test(token.text) ? Number(token.text) : NaN;
  const integer = number | 0;
  if (integer === number) return integer;
  throw badInput(`Cannot use ${describeValue(token)}. Write a whole number from -2147483648 to 2147483647 in digits.`);
}

export function describeValue(value: Value): string {
  return `${value.kind === "list" ? "the list" : quote(value.text)} at ${formatPlace(value)}`;
}
