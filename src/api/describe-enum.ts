import { registerEnumType } from "type-graphql";

/** Registers an enum with a description for it and for every value. */
export function describeEnum<Name extends string>(
  values: Record<Name, string>,
  name: string,
  description: string,
  descriptions: Record<Name, string>,
): void {
  const valuesConfig = Object.fromEntries(
    Object.entries<string>(descriptions).map(([value, text]) => [value, { description: text }]),
  );
  registerEnumType<Record<string, string>>(values, { name, description, valuesConfig });
}
