import type { GraphQLField, GraphQLNamedType } from "graphql";
import { Extensions } from "type-graphql";
import type { PuzzleKind } from "../../puzzles/catalog";

/** How large a session is: `Puzzle.size`, and the number of events. Both are 0 until the session is known. */
export interface Scale {
  readonly size: number;
  readonly version: number;
  /** It is known inside a fragment on one puzzle's type, such as `... on WalkState`. */
  readonly kind?: PuzzleKind;
}

/** What a field costs beyond the usual one unit. */
export interface Price {
  /** Gives the most that it costs to work the field out and to write its text or numbers. */
  readonly units?: (scale: Scale) => number;
  /** Gives the most objects that the field can hold. */
  readonly objects?: (scale: Scale, args: Record<string, unknown>) => number;
  /** Whether it has a worker thread search for a plan. */
  readonly plans?: (scale: Scale) => boolean;
  /** It plays the list in its `moves` argument: each move is paid for, and makes the log below it one longer. */
  readonly playsMoves?: boolean;
}

export type FieldDecorator = PropertyDecorator & MethodDecorator;

/** These rates are set so that a whole budget takes well under a second. */
export const unitsFor = {
  numbers: (count: number): number => count / 4,
  characters: (count: number): number => count / 32,
  reading: (characters: number): number => characters / 20,
  readingMoves: (moves: readonly string[]): number =>
    unitsFor.reading(moves.reduce((sum, move) => sum + move.length, 0)),
  checking: (size: number): number => 2 * size,
  /** Reading or copying a log. */
  events: (count: number): number => count,
  /** Finding a position, or looking over one. */
  position: (size: number): number => 1 + size / 100,
  /** Checking and playing moves. */
  playing: (moves: number): number => 3 * moves,
  /** A list of moves as text. */
  writtenMoves: (count: number): number => count,
  /** The error that a nullable field leaves in the reply when it is refused. */
  refusal: 100,
  plan: 50_000,
  /** The part of that which stands for memory. The rest is the time of its search. */
  planInMemory: 300,
};

/** A reply of up to this many units is built without waiting for a turn. */
export const QUICK_REPLY = 1_000;

export function Priced(price: Price): FieldDecorator {
  return Extensions({ price });
}

/** Marks a list whose length nothing tells beforehand. It is charged for once it is made. */
export function PricedWhenKnown(): FieldDecorator {
  return Priced({});
}

/** Marks a field whose value is a state. */
export function PricedAsState(): FieldDecorator {
  return Priced({ units: ({ size }) => unitsFor.position(size) });
}

/** Marks text that takes up to `perValue` characters for each value of the puzzle. */
export function PricedAsText(perValue: number): FieldDecorator {
  return Priced({ units: ({ size }) => unitsFor.position(size) + unitsFor.characters(perValue * size) });
}

/** Marks a list with up to a number for each value of the puzzle. */
export function PricedAsNumbers(): FieldDecorator {
  return Priced({ units: ({ size }) => unitsFor.position(size) + unitsFor.numbers(size) });
}

/** Marks a list of cells or corners. A position's lists of those hold at most the puzzle's size between them. */
export function PricedAsPoints(): FieldDecorator {
  return Priced({ units: ({ size }) => unitsFor.position(size), objects: ({ size }) => size / 2 });
}

/** Marks the cells or corners of one move, which on average has its share of the puzzle. */
export function PricedAsPointsOfMove(): FieldDecorator {
  return Priced({
    units: ({ size }) => unitsFor.position(size),
    objects: ({ size, version }) => size / (version || 1),
  });
}

/** Marks an object type that only one kind of puzzle has. */
export function OfKind(kind: PuzzleKind): ClassDecorator {
  return Extensions({ kind });
}

export function kindOf(type: GraphQLNamedType): PuzzleKind | undefined {
  return type.extensions.kind as PuzzleKind | undefined;
}

export function priceOf(field: GraphQLField<unknown, unknown>): Price | undefined {
  return field.extensions.price as Price | undefined;
}
