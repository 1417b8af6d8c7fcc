import type { Answer, Case } from "./cases";
import { type Place, refusal } from "./place";
import { describe } from "./syntax/brackets";
import { placeOf, toInteger } from "./values";

/** Gives each answer that stands apart to the case that it belongs to. One that could belong to two is dropped. */
export function attachAnswers(cases: readonly Case[], answers: readonly Answer[]): void {
  const spans = spansOf(cases);
  const interleaved = spans.filter((span) => isInterleaved(span, cases));
  // A text that has an answer above its first case, or below its last, is taken to write them all so.
  const isAbove = answers.some(({ value }) => cases.every(({ first }) => value.start < first.start));
  const isBelow = answers.some(({ value }) => cases.every(({ last }) => value.start > last.start));
  for (const answer of answers) {
    const owner = ownerOf(answer, spans, isAbove, isBelow);
    const isInReach = owner && (owner.block === answer.block || (!owner.call && !answer.block?.parent));
    if (isInReach && !interleaved.includes(owner)) owner.answers.push(answer);
  }
}

/** Whether a set of variables has a call's variable among its lines. An answer beside them could be about either. */
function isInterleaved({ call, first, last }: Case, cases: readonly Case[]): boolean {
  const isAmong = ({ start }: Place): boolean => first.start < start && start < last.start;
  return !call && cases.some((other) => other.call && other.args.some(({ value }) => isAmong(placeOf(value))));
}

/** Comments that count 1, 2, 3 beside the calls number them, and say nothing of their answers. */
export function dropNumbering(cases: readonly Case[]): void {
  const isNumbered = ({ answers }: Case, index: number): boolean =>
    answers.length === 1 && answers[0].value.commented && toInteger(answers[0].value) === index + 1;
  const calls = cases.filter(({ call }) => call);
  if (calls.length > 1 && calls.every(isNumbered)) for (const { answers } of calls) answers.pop();
}

/** A call that has another case between it and its variables stands in two places, which share one list of answers. */
function spansOf(cases: readonly Case[]): Case[] {
  const spans = cases.flatMap((one) => {
    const { first, last } = one;
    const isSplit = cases.some(
      (other) => !other.call && first.start < other.first.start && other.last.start < last.start,
    );
    return isSplit
      ? [
          { ...one, last: first },
          { ...one, first: last },
        ]
      : one;
  });
  return spans.sort((one, other) => one.last.start - other.last.start);
}

function ownerOf(
  { value, label }: Answer,
  cases: readonly Case[],
  isAbove: boolean,
  isBelow: boolean,
): Case | undefined {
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
  if (isAbove && !isBelow) return byParagraph === before ? undefined : after;
  if (isBelow && !isAbove) return byParagraph === after ? undefined : before;
  // With no clue, an answer follows its case. But a comment is as often written above the code that it is about.
  const followsItsCase = !isAbove && value.commented === before.last.commented;
  return byParagraph ?? (followsItsCase ? before : undefined);
}

/** Two answers refuse a puzzle that is written as data. Beside a call they may be about anything, and give none. */
export function expectedOf({ answers, call }: Case): number | null {
  if (answers.length === 0) return null;
  const stated = answers.filter(({ label }) => label === "stated");
  const [first, ...others] = (stated.length > 0 ? stated : answers).map(({ value }) => value);
  const other = others.find((value) => toInteger(value) !== toInteger(first));
  if (!other) return toInteger(first);
  if (call) return null;
  const message = `Both ${describe(first)} and ${describe(other)} could be the expected answer. Keep one.`;
  throw refusal("UNCLEAR_EXPECTED", other, message);
}
