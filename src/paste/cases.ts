import { limits, tooMany } from "../limits";
import { catalog } from "../puzzles/catalog";
import type { Descriptor, Puzzle } from "../puzzles/puzzle";
import type { Parameter } from "../puzzles/signature";
import { describe } from "./brackets";
import type { AnswerLabel, Name } from "./labels";
import type { Block } from "./statements";
import { formatPlace, type Place, refusal, type Token } from "./tokens";
import { describeValue, hasShape, placeOf, toData, toInteger, type Value } from "./values";

export interface Argument {
  readonly value: Value;
  /** Given where the text names it. */
  readonly name?: Name;
}

export interface Answer {
  readonly value: Token;
  readonly label: AnswerLabel;
  readonly block?: Block;
}

/** What a text says about one puzzle. */
export interface Case {
  readonly given: Argument[];
  readonly answers: Answer[];
  /** Where it begins and ends, which tells whose a labelled answer is. */
  readonly first: Place;
  last: Place;
  readonly block?: Block;
  readonly isCall?: boolean;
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
  if (count > limits.pastedPuzzles) throw tooMany(limits.pastedPuzzles, "puzzles in the text");
}

/** A match for each kind that has a place for every argument. Named ones take their own, and the rest go in order. */
export function matchesOf(given: readonly Argument[]): Match[] {
  if (given.length > MOST_PARAMETERS) return [];
  return descriptors.flatMap((descriptor) => {
    const { parameters } = descriptor.signature;
    const missing = parameters.filter((parameter) => !given.some(({ name }) => name?.includes(parameter)));
    const values = new Map<Parameter, Value>();
    for (const { value, name } of given) {
      const parameter = name ? parameters.find((one) => name.includes(one)) : missing.shift();
      if (!parameter || values.has(parameter) || !hasShape(value, parameter.shape)) return [];
      values.set(parameter, value);
    }
    return { descriptor, values, missing, lacksOnlyScript: missing.every(({ optional }) => optional) };
  });
}

export function isWhole(given: readonly Argument[]): boolean {
  return matchesOf(given).some(({ missing }) => missing.length === 0);
}

export function namesWholePuzzle(names: readonly (Name | undefined)[], inOrder = false): boolean {
  const isNamed = (parameter: Parameter, place: number): boolean =>
    names.some((name, index) => name?.includes(parameter) && (!inOrder || index === place));
  return descriptors.some(({ signature }) => signature.parameters.every(isNamed));
}

export function isTypical({ descriptor: { signature }, values }: Match): boolean {
  const first = values.get(signature.parameters[0]);
  return first !== undefined && signature.resembles(toData(first));
}

/** Builds the one puzzle that the arguments can be, or refuses them. */
export function createPuzzle(given: readonly Argument[], mayLackScript: boolean): Puzzle {
  const faults = given.flatMap(({ value }) => (value.kind === "fault" ? value : []));
  if (faults.length > 0) throw (faults.find(({ isUnknown }) => !isUnknown) ?? faults[0]).refusal();
  const matches = matchesOf(given);
  if (matches.length === 0) {
    const stray = given.findIndex((_, index) => matchesOf(given.slice(0, index + 1)).length === 0);
    const [{ value }, advice] = [given[stray], needsOf(matchesOf(given.slice(0, stray)))];
    const message = `There is no place in a puzzle for ${describeValue(value)}. ${advice}`;
    throw refusal("MISSING_ARGUMENT", placeOf(value), message);
  }

  const place = placeOf(given[0].value);
  const puzzle = `The puzzle at ${formatPlace(place)}`;
  const whole = matches.filter(({ missing }) => missing.length === 0);
  const likely = whole.length === 0 && matches.some(isTypical) ? matches.filter(isTypical) : matches;
  const chosen = whole.length === 0 && mayLackScript ? likely.filter((one) => one.lacksOnlyScript) : whole;
  if (chosen.length > 1) throw refusal("AMBIGUOUS", place, `${puzzle} could be of several kinds. Name its arguments.`);
  if (chosen.length === 0) {
    const lacks = likely.map(({ missing }) => missing.map(({ name }) => name).join(", ")).join(", or else ");
    const freePlay = likely.some((one) => one.lacksOnlyScript) ? " For free play, give [] as the second list." : "";
    throw refusal("MISSING_ARGUMENT", place, `${puzzle} lacks ${lacks}. ${needsOf(likely)}${freePlay}`);
  }
  const [{ descriptor, values, missing }] = chosen;
  const input = Array.from(values, ([{ name }, value]) => [name, toData(value)]);
  return descriptor.create(Object.fromEntries([...input, ...missing.map(({ name }) => [name, []])]));
}

export function needsOf(matches: readonly Match[]): string {
  return matches.map(({ descriptor }) => descriptor.signature.needs).join(" ");
}

/** Gives each answer that stands apart to the case that it belongs to. One that could belong to two is dropped. */
export function attachAnswers(cases: readonly Case[], answers: readonly Answer[]): void {
  const leads = answers.some(({ value }) => cases.every(({ first }) => value.start < first.start));
  const trails = answers.some(({ value }) => cases.every(({ last }) => value.start > last.start));
  const ownerOf = ({ value, label }: Answer): Case | undefined => {
    const around = cases.filter(({ first, last }) => first.start <= value.start && value.start <= last.end);
    if (around.length > 0) return around.length === 1 ? around[0] : undefined;
    const before = cases.findLast(({ last }) => last.start < value.start);
    const after = cases.find(({ first }) => first.start > value.start);
    if (!before || !after || label === "output") return label === "output" ? before : (before ?? after);
    const sharing = (key: "line" | "paragraph"): Case | undefined => {
      const [withBefore, withAfter] = [before.last[key] === value[key], after.first[key] === value[key]];
      return withBefore === withAfter ? undefined : withBefore ? before : after;
    };
    // A text that has an answer above its first case, or below its last, is taken to write them all so.
    const habit = leads === trails ? undefined : leads ? after : before;
    const clues = new Set([sharing("paragraph"), habit].filter(Boolean));
    // With no clue, an answer follows its case. But a comment is as often written above the code that it is about.
    if (clues.size === 0 && !leads && value.commented === before.last.commented) clues.add(before);
    return sharing("line") ?? (clues.size === 1 ? [...clues][0] : undefined);
  };
  for (const answer of answers) {
    const owner = ownerOf(answer);
    const isInReach = owner && (owner.block === answer.block || (!owner.isCall && !answer.block?.parent));
    if (isInReach) owner.answers.push(answer);
  }
}

/** Two answers refuse a puzzle that is written as data. Beside a call they may be about anything, and give none. */
export function expectedOf({ answers, isCall }: Case): number | null {
  const stated = answers.filter(({ label }) => label === "stated");
  const [first, ...others] = (stated.length > 0 ? stated : answers).map(({ value }) => value);
  const other = others.find((value) => toInteger(value) !== toInteger(first));
  if (!other || isCall) return first && !other ? toInteger(first) : null;
  const message = `Both ${describe(first)} and ${describe(other)} could be the expected answer. Keep one.`;
  throw refusal("UNCLEAR_EXPECTED", other, message);
}
