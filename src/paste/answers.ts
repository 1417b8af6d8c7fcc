import { describe } from "./brackets";
import type { Answer, Case } from "./cases";
import { refusal } from "./place";
import { toInteger } from "./values";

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
