// This is `puzzle-sessions/rules`. All that it exports is public, and nothing that it imports may need Node.js.
import type { PuzzleKind } from "./catalog";
import type { Puzzle, PuzzleInput } from "./kinds";
import { readChoice } from "./library/read-choice";
import { showPuzzle } from "./library/show";
import { withApiErrors } from "./library/with-api-errors";
import { puzzleFrom } from "./puzzle-from";

export type { PuzzleKind } from "./catalog";
export type * from "./kinds";
export type { RandomPuzzleInput, Warning } from "./types";

/** Where play stands. `kind` tells the types apart. */
export type PuzzleState = Puzzle["start"];

/** An input that can only give this kind of puzzle. */
type InputOf<Kind extends PuzzleKind> =
  | { readonly example: `${Lowercase<Kind>}-${number}` }
  | { readonly random: { readonly kind: Kind } }
  | { readonly kind: Kind }
  | Readonly<Record<Lowercase<Kind>, object>>;

type KindOf<Input> = { [Kind in PuzzleKind]: Input extends InputOf<Kind> ? Kind : never }[PuzzleKind];

/** The one type of puzzle that an input names, or else any. It is worked out for each member of a union. */
type PuzzleFor<Input> = Input extends unknown
  ? [KindOf<Input>] extends [never]
    ? Puzzle
    : Extract<Puzzle, { kind: KindOf<Input> }>
  : never;

/** Checks a puzzle. Bad input throws an `Error` with the API's message and `extensions`. */
export function createPuzzle<const Input extends PuzzleInput>(input: Input): PuzzleFor<Input> {
  return withApiErrors(() => showPuzzle(puzzleFrom(readChoice(input)))) as PuzzleFor<Input>;
}
