import type { Parameter } from "./recogniser";
import type { Value } from "./value";

/** A list or a number that may belong to a puzzle. */
export interface Argument {
  readonly value: Value;
  /** Given where the text names it. */
  parameter?: Parameter;
  /** The first on a line, or in a call or an object, that holds a list: a new puzzle may begin here. */
  opens?: boolean;
}

export function isList({ value }: Argument): boolean {
  return value.kind === "list";
}

export function isBareNumber({ value, parameter }: Argument): boolean {
  return value.kind === "number" && !parameter;
}
