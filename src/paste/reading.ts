import { catalog } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import type { Argument } from "./argument";
import type { Parameter } from "../puzzles/signature";
import { hasShape, toData, type Value } from "./value";

/** Some arguments, taken as those of one kind of puzzle. */
export interface Reading {
  readonly descriptor: Descriptor;
  readonly values: ReadonlyMap<Parameter, Value>;
  readonly missing: readonly Parameter[];
}

/** A reading for each kind that has a place for every one of the arguments. */
export function readingsOf(given: readonly Argument[]): Reading[] {
  return Object.values(catalog).flatMap((descriptor) => readAs(descriptor, given) ?? []);
}

export function isComplete({ missing }: Reading): boolean {
  return missing.length === 0;
}

export function lacksOnlyScript({ missing }: Reading): boolean {
  return missing.every((parameter) => parameter.optional);
}

export function isTypical({ descriptor: { signature }, values }: Reading): boolean {
  const first = values.get(signature.parameters[0]);
  return first !== undefined && signature.resembles(toData(first));
}

export function inputOf({ descriptor, values }: Reading): unknown {
  return Object.fromEntries(
    descriptor.signature.parameters.map((parameter) => {
      const value = values.get(parameter);
      return [parameter.name, value ? toData(value) : []];
    }),
  );
}

/** Named arguments take their own places, and the others fill the rest in order. */
function readAs(descriptor: Descriptor, given: readonly Argument[]): Reading | undefined {
  const { parameters } = descriptor.signature;
  const unnamed = parameters.filter((parameter) => !given.some(({ name }) => name?.includes(parameter)));
  const values = new Map<Parameter, Value>();
  for (const { value, name } of given) {
    const parameter = name ? parameters.find((one) => name.includes(one)) : unnamed.shift();
    if (!parameter || values.has(parameter)) return undefined;
    if (!hasShape(value, parameter.shape)) return undefined;
    values.set(parameter, value);
  }
  return { descriptor, values, missing: unnamed };
}
