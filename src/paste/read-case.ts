import { badInput, type Refusal } from "../refusal";
import { catalog } from "../puzzles/catalog";
import { formatPlace } from "./place";
import { isComplete, isTypical, lacksOnlyScript, type Reading, readingsOf } from "./reading";
import type { Case } from "./split-cases";
import { describeValue, toInteger } from "./value";

export const WHAT_PUZZLES_NEED = Object.values(catalog)
  .map((descriptor) => descriptor.signature.needs)
  .join(" ");

/** The one way to take a case as a puzzle, or a refusal. */
export function chooseReading({ given, stray }: Case, mayLackScript: boolean): Reading {
  const readings = readingsOf(given);
  if (stray) {
    const advice = given.length > 0 ? needsOf(readings) : WHAT_PUZZLES_NEED;
    throw badInput(`There is no place in a puzzle for ${describeValue(stray)}. ${advice}`);
  }

  const place = formatPlace(given[0].value);
  const whole = onlyOne(readings.filter(isComplete), place);
  if (whole) return whole;
  const typical = readings.filter(isTypical);
  const likely = typical.length > 0 ? typical : readings;
  const freePlay = mayLackScript && onlyOne(likely.filter(lacksOnlyScript), place);
  if (freePlay) return freePlay;
  throw incomplete(place, likely);
}

/** Among several puzzles, a commented-out argument may be an old value, or belong to another of them. */
export function checkNotPartlyCommented({ given }: Case): void {
  const commented = given.filter(({ node }) => node?.commented);
  if (commented.length === 0 || commented.length === given.length) return;
  throw badInput(
    `The rest of its puzzle is not commented out, so ${describeValue(commented[0].value)} may or may not belong. ` +
      "Delete the line or its comment mark.",
  );
}

export function expectedOf({ expected }: Case): number | null {
  const answers = expected.flatMap((value) => (value.kind === "list" ? [] : toInteger(value)));
  const other = answers.findIndex((answer) => answer !== answers[0]);
  if (other === -1) return answers[0] ?? null;
  throw badInput(
    `Both ${describeValue(expected[0])} and ${describeValue(expected[other])} could be the expected answer. Keep one.`,
  );
}

function onlyOne(readings: readonly Reading[], place: string): Reading | undefined {
  if (readings.length <= 1) return readings[0];
  throw badInput(`The puzzle at ${place} could be of several kinds. Name its arguments. ${needsOf(readings)}`);
}

function incomplete(place: string, readings: readonly Reading[]): Refusal {
  const lacks = readings.map(({ missing }) => missing.map(({ name }) => name).join(", ")).join(", or else ");
  const freePlay = readings.some(lacksOnlyScript) ? " For free play, give [] as the second list." : "";
  return badInput(`The puzzle at ${place} lacks ${lacks}. ${needsOf(readings)}${freePlay}`);
}

function needsOf(readings: readonly Reading[]): string {
  return readings.map(({ descriptor }) => descriptor.signature.needs).join(" ");
}
