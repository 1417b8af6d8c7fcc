import { limits, tooMany } from "../limits";
import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Descriptor } from "../puzzles/puzzle";
import type { Parameter } from "../puzzles/signature";
import type { Refusal } from "../refusal";
import type { AnswerLabel, ParameterName } from "./labels";
import { formatPlace, type Place, refusal } from "./place";
import type { Block } from "./syntax/blocks";
import type { Token } from "./syntax/tokens";
import { describeValue, hasShape, placeOf, toData, type Value } from "./values";

export interface Argument {
  readonly value: Value;
  /** This is given where the text names the argument. */
  readonly name?: ParameterName;
}

export interface Answer {
  readonly value: Token;
  readonly label: AnswerLabel;
  readonly block?: Block;
}

/** What a text says about one puzzle. */
export interface Case {
  readonly args: Argument[];
  readonly answers: Answer[];
  /** Its first and last places tell which case a labelled answer belongs to. */
  readonly first: Place;
  last: Place;
  readonly block?: Block;
  /** This is the call that gives it, if one does. */
  readonly call?: Place;
}

export interface UncheckedPuzzle {
  readonly kind: PuzzleKind;
  readonly input: unknown;
}

/** Some arguments, taken as those of one kind of puzzle. */
interface Match {
  readonly descriptor: Descriptor;
  readonly values: ReadonlyMap<Parameter, Value>;
  readonly missing: readonly Parameter[];
  readonly lacksOnlyScript: boolean;
}

const descriptors = Object.values(catalog);

export const MOST_PARAMETERS = Math.max(...descriptors.map(({ signature }) => signature.parameters.length));

export function checkCaseCount(count: number): void {
  if (count > limits.pastedPuzzles) throw tooMany(limits.pastedPuzzles, "puzzles in the text", "TOO_MANY_PUZZLES");
}

/** Tries each kind of puzzle. A named argument takes its parameter, even as a fault, and the rest go in order. */
export function matchesOf(args: readonly Argument[]): Match[] {
  return descriptors.flatMap((descriptor) => {
    const { parameters } = descriptor.signature;
    const missing = parameters.filter((parameter) => !args.some(({ name }) => name?.includes(parameter)));
    const values = new Map<Parameter, Value>();
    for (const { value, name } of args) {
      const parameter = name ? parameters.find((one) => name.includes(one)) : missing.shift();
      if (
        !parameter ||
        values.has(parameter) ||
        !(hasShape(value, parameter.shape) || (name && value.kind === "fault"))
      )
        return [];
      values.set(parameter, value);
    }
    return { descriptor, values, missing, lacksOnlyScript: missing.every(({ optional }) => optional) };
  });
}

export function isWhole(args: readonly Argument[]): boolean {
  return matchesOf(args).some(({ missing }) => missing.length === 0);
}

export function namesWholePuzzle(names: readonly (ParameterName | undefined)[], inOrder = false): boolean {
  const isNamed = (parameter: Parameter, place: number): boolean =>
    names.some((name, index) => name?.includes(parameter) && (!inOrder || index === place));
  return descriptors.some(({ signature }) => signature.parameters.every(isNamed));
}

export function isTypical({ descriptor: { signature }, values }: Match): boolean {
  const first = values.get(signature.parameters[0]);
  return first !== undefined && signature.resembles(toData(first));
}

/** Gives the one puzzle that the arguments can be, or refuses them. Its own rules have not checked it yet. */
export function puzzleOf(args: readonly Argument[], place: Place, mayLackScript: boolean): UncheckedPuzzle {
  const faults = args.flatMap(({ value }) => (value.kind === "fault" ? value : []));
  if (faults.length > 0) throw (faults.find(({ isUnknown }) => !isUnknown) ?? faults[0]).refusal();
  const { descriptor, values, missing } = chooseMatch(args, place, mayLackScript);
  const input = Array.from(values, ([{ name }, value]) => [name, toData(value)]);
  return { kind: descriptor.kind, input: Object.fromEntries([...input, ...missing.map(({ name }) => [name, []])]) };
}

function chooseMatch(args: readonly Argument[], place: Place, mayLackScript: boolean): Match {
  const matches = matchesOf(args);
  if (matches.length === 0) throw strayArgument(args);
  const whole = matches.filter(({ missing }) => missing.length === 0);
  const likely = matches.some(isTypical) ? matches.filter(isTypical) : matches;
  const freePlay = likely.filter(({ lacksOnlyScript }) => lacksOnlyScript);
  const chosen = whole.length === 0 && mayLackScript ? freePlay : whole;
  if (chosen.length === 1) return chosen[0];

  const puzzle = `The puzzle at ${formatPlace(place)}`;
  if (chosen.length > 1) throw refusal("AMBIGUOUS", place, `${puzzle} could be of several kinds. Name its arguments.`);
  const lacks = likely.map(({ missing }) => missing.map(({ name }) => name).join(", ")).join(", or else ");
  const advice = freePlay.length > 0 ? " For free play, give [] as the second list." : "";
  throw refusal("MISSING_ARGUMENT", place, `${puzzle} lacks ${lacks}. ${needsOf(likely)}${advice}`);
}

/** Blames the first argument that no puzzle has a place for. */
function strayArgument(args: readonly Argument[]): Refusal {
  const stray = args.findIndex((_, index) => matchesOf(args.slice(0, index + 1)).length === 0);
  const { value } = args[stray];
  const advice = needsOf(matchesOf(args.slice(0, stray)));
  const message = `There is no place in a puzzle for ${describeValue(value)}. ${advice}`;
  return refusal("MISSING_ARGUMENT", placeOf(value), message);
}

export function needsOf(matches: readonly Match[]): string {
  return matches.map(({ descriptor }) => descriptor.signature.needs).join(" ");
}
