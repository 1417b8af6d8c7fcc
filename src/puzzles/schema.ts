// Checks the shape of plain JSON. Zod would do, but it is several times the size of the whole library in a browser.
import { formatCount } from "../limits";
import { badInput, quote, type Refusal } from "../refusal";

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

/** Gives a copy of a value that has the right shape, and refuses any other, naming the first fault and where it is. */
export type Schema<Value> = (value: unknown, path?: Path) => Value;

/** This is the range of GraphQL's `Int`. */
const [LEAST, MOST] = [-(2 ** 31), 2 ** 31 - 1];

export const integer: Schema<number> = (value, path) => {
  if (typeof value !== "number" || !Number.isInteger(value)) throw misfit(value, path, "a whole number");
  if (value < LEAST) throw misfit(value, path, `at least ${formatCount(LEAST)}`);
  if (value > MOST) throw misfit(value, path, `at most ${formatCount(MOST)}`);
  return value;
};

export const text: Schema<string> = (value, path) => {
  if (typeof value !== "string") throw misfit(value, path, "text in double quotes");
  return value;
};

/** An object with any keys. */
export const members: Schema<Record<string, unknown>> = (value, path) => {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw misfit(value, path, "an object in braces");
  return { ...value };
};

export function oneOf<Value>(choices: readonly Value[]): Schema<Value> {
  return (value, path) => {
    if (!choices.includes(value as Value)) throw misfit(value, path, showChoices(choices));
    return value as Value;
  };
}

export function optional<Value>(schema: Schema<Value>): Schema<Value | undefined> {
  return (value, path) => (value === undefined ? undefined : schema(value, path));
}

export function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return (value, path = []) => {
    if (!Array.isArray(value)) throw misfit(value, path, "a list in square brackets");
    // Unlike `map`, this does not pass over a hole in the list.
    const items: Item[] = [];
    for (const member of value) items.push(item(member, [...path, items.length]));
    return items;
  };
}

/** An object with these keys and no others. */
export function object<Value extends object>(schemas: { [Key in keyof Value]-?: Schema<Value[Key]> }): Schema<Value> {
  const entries = Object.entries<Schema<unknown>>(schemas);
  return (value, path = []) => {
    const given = members(value, path);
    const stray = Object.keys(given).find((key) => !Object.hasOwn(schemas, key));
    if (stray !== undefined) throw strayKey(stray, path);

    const checked: Record<string, unknown> = {};
    for (const [key, schema] of entries) {
      const member = schema(given[key], [...path, key]);
      if (member !== undefined) checked[key] = member;
    }
    return checked as Value;
  };
}

/** `wanted` reads after "should be". */
export function misfit(value: unknown, path: Path | undefined, wanted: string): Refusal {
  return badInput(
    `${subjectOf(path)} is ${value === undefined ? "missing" : `${show(value)}, and should be ${wanted}`}.`,
  );
}

export function strayKey(key: string, path: Path | undefined): Refusal {
  return badInput(`${subjectOf(path)} has the key ${quote(key)}, which does not belong there.`);
}

export function showChoices(choices: readonly unknown[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices.map(show));
}

/** Names a value as in `Item 2 of item 1 of "board"`, counting from 1. */
function subjectOf(path: Path = []): string {
  const steps = path.map((step) => (typeof step === "number" ? `item ${step + 1}` : quote(String(step))));
  const subject = steps.reverse().join(" of ") || "it";
  return subject[0].toUpperCase() + subject.slice(1);
}

function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}
