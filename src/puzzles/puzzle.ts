import type { ZodType } from "zod";
import type { Recogniser } from "./paste/recogniser";
import type { GeneratorOptions, Random } from "./random";
import type { Warning } from "./warnings";

/** These names are stored in databases and documents. */
export enum PuzzleKind {
  WAREHOUSE = "WAREHOUSE",
  CLAW = "CLAW",
  WALK = "WALK",
}

/** What the rest of the server knows about one kind of puzzle. Inputs and moves are plain JSON. */
export interface Rules<Input = unknown, Move = unknown> {
  readonly kind: PuzzleKind;
  /** What callers know its move as. */
  readonly moveName: string;
  /** The shapes of an input and a move, for those that arrive in a document. */
  readonly inputSchema: ZodType<Input>;
  readonly moveSchema: ZodType<Move>;
  /** The original problem's examples, in its order. */
  readonly examples: readonly Input[];
  readonly recogniser: Recogniser;
  /** Refuses an input that has no clear answer. */
  create(input: Input): Puzzle<Input, Move>;
  /** Meets every constraint of the original problem. */
  generate(random: Random, options: GeneratorOptions): Input;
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
   * The move as it will be stored, or a refusal. The position is passed unevaluated:
   * where legality does not depend on it, checking a long history replays no board.
   */
  legalMove(move: Move, position: () => Position<Move>): Move;
}

/** Where play stands. `play` changes it, so whoever shares a position plays on a copy. */
export interface Position<Move = unknown> {
  readonly score: number;
  readonly finished: boolean;
  copy(): Position<Move>;
  /** Takes only what `legalMove` or `script` gave. */
  play(move: Move): void;
  /** The scripted moves that remain once `moveCount` moves are in effect. */
  script(moveCount: number): readonly Move[];
  draw(): string;
}
