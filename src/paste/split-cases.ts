import { limits, tooMany } from "../limits";
import { badInput } from "../refusal";
import { type Argument, isBareNumber, isExpected, isList } from "./argument";
import { blankCellBefore } from "./cells";
import { isComplete, readingsOf } from "./reading";
import { describeValue, type Value } from "./value";

/** What a text says about one puzzle. */
export interface Case {
  readonly given: readonly Argument[];
  readonly expected: readonly Value[];
  /** The first value that has no place in it. */
  readonly stray?: Value;
}

/** A puzzle ends where an argument has no place in it but could begin another. */
export function splitCases(found: readonly Argument[]): Case[] {
  const cases: Draft[] = [];
  // Where the first puzzle has a number before it, so do the others, and those are no answers.
  const isNumbered = found.length > 0 && isBareNumber(found[0]);
  let draft = new Draft();
  for (const [index, argument] of found.entries()) {
    if (draft.endsBefore(argument)) {
      if (cases.push(draft) === limits.pastedPuzzles) throw tooMany(limits.pastedPuzzles, "puzzles in the text");
      draft = new Draft();
    }
    const numbersNextCase = isNumbered && draft.isFull && startsLine(argument) && found[index + 1]?.opens;
    if (!numbersNextCase) draft.add(argument);
  }
  if (draft.given.length > 0 || draft.stray) cases.push(draft);
  checkNotInterleaved(cases);
  return cases;
}

/** In `board1, board2, moves1, moves2` the two in the middle look like a puzzle. The halves round them tell. */
function checkNotInterleaved(cases: readonly Draft[]): void {
  const halves = cases.filter(({ isFull, given }) => !isFull && given.length > 0);
  for (const [index, first] of halves.entries()) {
    const rest = halves.slice(index + 1).find(({ given }) => readingsOf([...first.given, ...given]).some(isComplete));
    if (!rest) continue;
    const [one, other] = [first, rest].map(({ given }) => describeValue(given[0].value));
    throw badInput(`Other puzzles' lists stand between ${one} and ${other}. Write each puzzle's arguments together.`);
  }
}

class Draft implements Case {
  readonly given: Argument[] = [];
  stray?: Value;
  isFull = false;
  private readonly answers: Argument[] = [];
  private expectedCameFirst = false;

  get expected(): Value[] {
    const stated = this.answers.filter(({ isOutput }) => !isOutput);
    return (stated.some(isExpected) ? stated : this.answers).map(({ value }) => value);
  }

  endsBefore(argument: Argument): boolean {
    if (this.given.length === 0 || isEmptyList(argument)) return false;
    // A number that opens a call or an object belongs to the lists after it: `assertEquals(4, solution(…))`.
    if (this.isFull && argument.opens && !isList(argument)) return true;
    if (isExpected(argument)) return this.expectedCameFirst;
    return !isBareNumber(argument) && !this.hasPlaceFor(argument) && readingsOf([argument]).length > 0;
  }

  add(argument: Argument): void {
    // Before a puzzle, a bare number is a title or a count.
    if (isBareNumber(argument) && this.given.length === 0) return;
    if (isEmptyList(argument) && (this.isFull || this.given.length === 0)) return;
    if (isExpected(argument)) {
      this.expectedCameFirst ||= this.given.length === 0;
      this.answers.push(argument);
    } else if (this.hasPlaceFor(argument)) {
      // With only their order to go by, each value after the blank would take the place of the one before it.
      if (argument.followsBlankCell && isBareNumber(argument)) throw blankCellBefore(argument.value);
      this.given.push(argument);
      this.isFull = readingsOf(this.given).some(isComplete);
    } else if (this.isFull && isBareNumber(argument) && this.answers.length === 0) {
      this.answers.push(argument);
    } else {
      this.stray ??= argument.value;
    }
  }

  private hasPlaceFor(argument: Argument): boolean {
    return !this.isFull && !this.stray && readingsOf([...this.given, argument]).length > 0;
  }
}

/** Outside a script's place, `[]` and `{}` are ordinary code. */
function isEmptyList({ value, name }: Argument): boolean {
  return value.kind === "list" && value.shape === "empty" && !name;
}

function startsLine({ value, name }: Argument): boolean {
  return value.kind === "number" && !name && value.breaks > 0;
}
