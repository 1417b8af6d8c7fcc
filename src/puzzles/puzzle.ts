import type { PuzzleKind } from "./catalog";
import type { GeneratorOptions, Random } from "./random";
import type { Schema } from "./schema";
import type { Signature } from "./signature";
import type { Warning } from "./warnings";
import type { Language } from "./words";

/** All that it takes to play one kind of puzzle. Inputs and moves are plain JSON. */
export interface Descriptor<Input = unknown, Move = unknown> {
  readonly kind: PuzzleKind;
  /** How to play, what the score is, what to aim for and how moves are written. */
  readonly rules: string;
  /** The original problem's examples, in its order. */
  readonly examples: readonly Input[];

  readonly inputSchema: Schema<Input>;
  readonly signature: Signature;
  /** Refuses an input that has no clear answer. */
  create(input: Input): Puzzle<Input, Move>;
  /** The input meets every constraint of the original problem. */
  generate(random: Random, options: GeneratorOptions): Input;
  /** Says how large an input that `create` accepted is, as in "5 × 5, 3 requests". Rows come before columns. */
  describeSize(input: Input, language: Language): string;

  /** The mutation that makes one move, which is `play` for a puzzle that has none of its own. */
  readonly mutation: string;
  /** The shape of a move as it is stored. */
  readonly moveSchema: Schema<Move>;
  /** Takes text in upper case with no outer spaces, and gives undefined for what is not written as a move. */
  readMove(text: string): Move | undefined;
  writeMove(move: Move): string;
  /** A sentence that tells whoever wrote a move wrongly how to write one. */
  readonly notation: string;
  /** Every single move that would change the board. */
  legalMoves(position: Position<Move>): Move[];

  /** A puzzle whose script is already the best way has no planner. */
  readonly planner?: Planner<Move>;
  readonly fields: Fields;
}

/** How the fields that only one kind has are worked out. `FieldsOf` gives each one's exact type. */
export interface Fields {
  readonly puzzle: Readonly<Record<string, (puzzle: never) => unknown>>;
  readonly state: Readonly<Record<string, (position: never) => unknown>>;
  readonly move: Readonly<Record<string, (move: never, before: never) => unknown>>;
  readonly plan?: (plan: never) => unknown;
}

/** One checked puzzle. It never changes. */
export interface Puzzle<Input = unknown, Move = unknown> {
  readonly kind: PuzzleKind;
  /** The input in its clean form, with its keys in the order of the original function's arguments. */
  readonly input: Input & object;
  /** About how many values it takes to hold it or to show a position. Costs and caches are measured by it. */
  readonly size: number;
  warnings(): Warning[];
  start(): Position<Move>;
  /**
   * Gives the move as it will be stored, or refuses it. The position is passed unevaluated:
   * where legality does not depend on it, checking a long history replays no board.
   */
  checkMove(move: Move, position: () => Position<Move>): Move;
}

/** Where play stands. `play` changes it, so whoever shares a position plays on a copy. */
export interface Position<Move = unknown> {
  readonly score: number;
  readonly finished: boolean;
  copy(): Position<Move>;
  /** Takes only what `checkMove` or `script` gave. */
  play(move: Move): void;
  /** The scripted moves that remain once `moveCount` moves are in effect. */
  script(moveCount: number): readonly Move[];
  draw(): string;
}

/** Searches for the best way on. The search runs in another thread, so it is given plain JSON and not the position. */
export interface Planner<Move = unknown, Task = unknown> {
  /** Refuses a position that is too large to plan for. */
  taskFor(position: Position<Move>): Task;
  search(task: Task): Plan<Move>;
}

export interface Plan<Move = unknown> {
  readonly moves: readonly Move[];
  /** True only when it is proved that no plan is better. */
  readonly optimal: boolean;
}
