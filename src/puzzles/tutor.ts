import type { PuzzleKind } from "./catalog";
import type { Puzzle } from "./kinds";
import { inputName } from "./puzzle-from";
import type { PuzzleSize, Random } from "./random";
import type { Language, PlayedMove } from "./words";

/** What it takes to find a fault in a solution of one puzzle, and to explain it. */
export interface Tutor<Input = unknown, Shown extends Puzzle = Puzzle> {
  readonly cases: Cases<Input>;
  /**
   * Inputs that are each a little simpler than this one, the boldest first, so that taking one after another comes to
   * an end. None has an empty script. Some may be refused or have warnings, and the caller passes over those.
   */
  shrink(input: Input): Iterable<Input>;
  /** Says what a move did, and why. */
  describeMove(played: PlayedMove<Shown>, language: Language): string;
  /** Draws a state for someone who works the case by hand, where that takes more than the state's `text`. */
  draw?(puzzle: Shown, state: Shown["start"], language: Language): string;
}

/**
 * Inputs to test a solution with. Where `generate` makes a puzzle that is fun to play, these aim at the ways in which
 * people get the problem wrong. Every one meets the original constraints and has a script.
 */
export interface Cases<Input = unknown> {
  /** Small inputs, family by family. */
  edges(random: Random): Iterable<Input>;
  random(random: Random, size: PuzzleSize): Input;
  /**
   * Each quantity that a solution might store or loop over, at its legal maximum, with the answer depending on it.
   * A timeout here is a fault, so none may cost a slow method much more than a random input of the largest size does.
   */
  extremes(random: Random): Iterable<Input>;
  /** The inputs that cost the usual slow methods most. A wrong answer here is a fault, and a timeout is not. */
  costly(random: Random): Iterable<Input>;
}

/** A tutor is found by its folder's name, because whatever the list of puzzles imports is bundled with the library. */
export function tutorFor(kind: PuzzleKind): Tutor {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require(`./${inputName(kind)}/tutor`) as { tutor: Tutor }).tutor;
}
