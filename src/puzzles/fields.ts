// How each field that users see is worked out, for the API and the library alike. Each puzzle's fields.ts adds its own.
import { answerOf } from "./answer";
import { catalog } from "./catalog";
import type { Plan, Position, Puzzle } from "./puzzle";
import { sourceOf } from "./source";
import { movesUpTo, type Step } from "./step";
import type { PuzzleBase, StateBase } from "./types";

/** A function for each field. It may give a list that the puzzle holds, which must not be changed. */
type Table<Shown, From extends unknown[]> = { readonly [Name in keyof Shown]: (...from: From) => Held<Shown[Name]> };
type Held<Value> = Value extends (infer Item)[] ? readonly Held<Item>[] : Value;

/** Holds one kind's fields to its public type, `Shown`, so that none is missing or left over. */
export interface FieldsOf<Shown extends PuzzleBase<StateBase>, Checked extends Puzzle, Move> {
  readonly puzzle: Table<Omit<Shown, keyof PuzzleBase<StateBase>>, [puzzle: Checked]>;
  readonly state: Table<Omit<Shown["start"], keyof StateBase | "plan">, [position: ReturnType<Checked["start"]>]>;
  readonly move: Table<NonNullable<Shown["start"]["lastMove"]>, [move: Move, before: ReturnType<Checked["start"]>]>;
  readonly plan?: Shown["start"] extends { plan(): infer Found } ? (plan: never) => Found : never;
}

/** The moves in effect on a puzzle. Finding their position takes work, so only the fields that need it ask. */
export interface Standing {
  readonly puzzle: Puzzle;
  readonly step: Step;
  readonly position: () => Position;
}

export const puzzleFields = {
  kind: (puzzle) => puzzle.kind,
  answer: answerOf,
  warnings: (puzzle) => puzzle.warnings(),
  source: sourceOf,
  rules: (puzzle) => catalog[puzzle.kind].rules,
} satisfies Table<Omit<PuzzleBase<StateBase>, "start">, [Puzzle]>;

export const stateFields = {
  kind: ({ puzzle }) => puzzle.kind,
  score: ({ position }) => position().score,
  moveCount: ({ step }) => step.moveCount,
  scriptLeft: ({ position, step }) => position().script(step.moveCount).length,
  finished: ({ position }) => position().finished,
  text: ({ position }) => position().draw(),
  legalMoves: ({ puzzle, position }) => write(puzzle, catalog[puzzle.kind].legalMoves(position())),
  playedMoves: ({ puzzle, step }) => write(puzzle, movesUpTo(step)),
} satisfies Table<Omit<StateBase, "lastMove" | "after" | "plannedMoves">, [Standing]>;

/** The caller searches for the plan, on whichever thread suits it. A puzzle with no planner follows its script. */
export function plannedMoves({ puzzle, position, step }: Standing, plan?: Plan): string[] {
  return write(puzzle, plan?.moves ?? position().script(step.moveCount));
}

function write({ kind }: Puzzle, moves: readonly unknown[]): string[] {
  const descriptor = catalog[kind];
  return moves.map((move) => descriptor.writeMove(move));
}
