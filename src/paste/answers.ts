import { describe } from "./brackets";
import type { Answer, Case } from "./cases";
import { refusal } from "./place";
import { toInteger } from "./values";

/** Where a text puts its answers. It is "mixed" if there is one above the first case and one below the last. */
type Convention = "above" | "below" | "mixed" | "unknown";

/** Gives each answer that stands apart to the case that it belongs to. One that could belong to two is dropped. */
export function attachAnswers(cases: readonly Case[], answers: readonly Answer[]): void {
  const convention = conventionOf(cases, answers);
  for (const answer of answers) {
    const owner = ownerOf(answer, cases, convention);
    const isInReach = owner && (owner.block === answer.block || (!owner.isCall && !answer.block?.parent));
    if (isInReach) owner.answers.push(answer);
  }
}

/** A text that has an answer above its first case, or below its last, is taken to write them all so. */
function conventionOf(cases: readonly Case[], answers: readonly Answer[]): Convention {
  const isAbove = answers.some(({ value }) => cases.every(({ first }) => value.start < first.start));
  const isBelow = answers.some(({ value }) => cases.every(({ last }) => value.start > last.start));
  if (isAbove) return isBelow ? "mixed" : "above";
  return isBelow ? "below" : "unknown";
}

function ownerOf({ value, label }: Answer, cases: readonly Case[], convention: Convention): Case | undefined {
  const around = cases.filter(({ first, last }) => first.start <= value.start && value.start <= last.end);
  if (around.length > 0) return around.length === 1 ? around[0] : undefined;
  const before = cases.findLast(({ last }) => last.start < value.start);
  const after = cases.find(({ first }) => first.start > value.start);
  if (label === "output") return before;
  if (!before || !after) return before ?? after;

  const onlyOneInSame = (unit: "line" | "paragraph"): Case | undefined => {
    const isWithBefore = before.last[unit] === value[unit];
    const isWithAfter = after.first[unit] === value[unit];
    if (isWithBefore === isWithAfter) return undefined;
    return isWithBefore ? before : after;
  };
  const byLine = onlyOneInSame("line");
  if (byLine) return byLine;
  const byParagraph = onlyOneInSame("paragraph");
  if (convention === "above") return byParagraph === before ? undefined : after;
  if (convention === "below") return byParagraph === after ? undefined : before;
  // With no clue, an answer follows its case. But a comment is as often written above the code that it is about.
  const followsItsCase = convention === "unknown" && value.commented === before.last.commented;
  return byParagraph ?? (followsItsCase ? before : undefined);
}

/** Two answers refuse a puzzle that is written as data. Beside a call they may be about anything, and give none. */
export function expectedOf({ answers, isCall }: Case): number | null {
  if (answers.length === 0) return null;
  const stated = answers.filter(({ label }) => label === "stated");
  const [first, ...others] = (stated.length > 0 ? stated : answers).map(({ value }) => value);
  const other = others.find((value) => toInteger(value) !== toInteger(first));
  if (!other) return toInteger(first);
  if (isCall) return null;
  const message = `Both ${describe(first)} and ${describe(other)} could be the expected answer. Keep one.`;
  throw refusal("UNCLEAR_EXPECTED", other, message);
}
