// In the API, GraphQL checks the shape of a `PuzzleInput` and fills in its defaults. This does so for the library.
import { badInput } from "../../refusal";
import { catalog, type PuzzleKind, puzzleKinds } from "../catalog";
import { inputName, type PuzzleChoice, type RandomChoice, randomDefaults } from "../puzzle-from";
import { PuzzleSize } from "../random";
import { integer, members, object, oneOf, optional, type Path, showChoices, text } from "../schema";

const WAYS = ["example", "random", ...puzzleKinds.map(inputName), "source"];

const kindSchema = oneOf(puzzleKinds);
const randomSchema = object<Pick<RandomChoice, "kind"> & Partial<RandomChoice>>({
  kind: kindSchema,
  seed: (seed, path) => (seed === undefined || seed === null ? null : integer(seed, path)),
  size: optional(oneOf(Object.values(PuzzleSize))),
  scripted: optional(oneOf([true, false])),
});

export function readChoice(input: unknown): PuzzleChoice {
  const given = members(input, ["input"]);
  // A query may have selected any other field of the puzzle beside these two.
  const isSelected = (key: string): boolean => given.source === undefined || WAYS.includes(key);
  const keys = Object.keys(given).filter((key) => given[key] !== undefined && isSelected(key));
  if (keys.length !== 1 || !WAYS.includes(keys[0])) throw notOneWay(keys);

  const [way] = keys;
  if (way === "example") return { example: text(given.example, [way]) };
  if (way === "random") return { random: { ...randomDefaults, ...randomSchema(given.random, [way]) } };
  if (way === "source") return readSource(kindSchema(given.kind, ["kind"]), text(given.source, [way]));
  return readTyped(way.toUpperCase() as PuzzleKind, members(given[way], [way]), [way]);
}

function notOneWay(keys: readonly string[]): Error {
  if (keys.includes("text")) return badInput('Only the API reads pasted "text". Give the puzzle in another way.');
  return badInput(`Give a puzzle by exactly one key: ${showChoices(WAYS)}, which goes with "kind".`);
}

function readTyped(kind: PuzzleKind, given: Record<string, unknown>, path: Path): PuzzleChoice {
  const { signature, inputSchema } = catalog[kind];
  const leftOut = signature.parameters.filter(({ name, optional }) => optional && given[name] === undefined);
  const emptyScripts = Object.fromEntries(leftOut.map(({ name }) => [name, []]));
  return { [inputName(kind)]: inputSchema({ ...given, ...emptyScripts }, path) };
}

function readSource(kind: PuzzleKind, source: string): PuzzleChoice {
  const { parameters, needs } = catalog[kind].signature;
  const values = parseValues(source);
  if (values?.length !== parameters.length) throw badInput(`"source" is not that of a ${kind} puzzle. ${needs}`);
  return readTyped(kind, Object.fromEntries(parameters.map(({ name }, index) => [name, values[index]])), ["source"]);
}

function parseValues(source: string): unknown[] | undefined {
  try {
    return JSON.parse(`[${source}]`) as unknown[];
  } catch {
    return undefined;
  }
}
