import { EXPECTED, type Name } from "./names";
import type { Node } from "./nest";
import type { Value } from "./value";

/** A list or a number that may belong to a puzzle. */
export interface Argument {
  readonly value: Value;
  /** Where it is written out or, for a variable, passed on. */
  readonly node?: Node;
  /** Given where the text names it. */
  name?: Name;
  /** The first on a line, or in a call or an object, that holds a list: a new puzzle may begin here. */
  opens?: boolean;
  /** Called an output or a result, which is the expected answer only where nothing else is. */
  isOutput?: boolean;
  readonly followsBlankCell?: boolean;
}

export function isList({ value }: Argument): boolean {
  return value.kind === "list";
}

export function isBareNumber({ value, name }: Argument): boolean {
  return value.kind === "number" && !name;
}

export function isExpected({ name }: { readonly name?: Name }): boolean {
  return name?.includes(EXPECTED) ?? false;
}
