import type { VNode } from "preact";
import type { Puzzle, PuzzleKind } from "../../puzzles/rules";
import type { Language, PlayedMove } from "../../puzzles/words";

/** A session at one version. The rules work a field out each time that it is read, so a board reads each once. */
export interface Scene<Shown extends Puzzle = Puzzle> {
  readonly puzzle: Shown;
  readonly state: Shown["start"];
  /** The state before the last move, if this version's event put that one move in effect. */
  readonly before?: Shown["start"];
}

/** A position of a session, saved or not, as the server is asked about it. */
export interface Position {
  readonly id: string;
  readonly played: string[];
}

export interface Plan {
  /** Written as `playedMoves` will give them back. */
  readonly moves: readonly string[];
  /** The score once they are all played. */
  readonly score: number;
  readonly optimal: boolean;
}

export interface BoardProps<Shown extends Puzzle> {
  readonly scene: Scene<Shown>;
  /** The move that a hint suggests. */
  readonly hinted?: string;
  /** False when the board is only to be looked at. `play` then says why. */
  readonly playable: boolean;
  readonly play: (move: string) => void;
}

/** All that the page knows of one puzzle, beyond its rules. */
export interface PuzzleView<Shown extends Puzzle = Puzzle> {
  readonly kind: PuzzleKind;
  /** The problem's number at Programmers. */
  readonly lesson: number;
  /** Which score is best. */
  readonly aim: "most" | "least";
  readonly words: Readonly<Record<"name" | "problem" | "summary" | "score" | "finished", string>> & {
    readonly rules: readonly string[];
    /** Says what the answer is the number of, and how to see that. */
    readonly answer: (answer: number) => string;
  };
  Emblem(): VNode;
  Board(props: BoardProps<Shown>): VNode;
  /** A search would hold up the page, so the server does it. */
  loadPlan(position: Position, scene: Scene<Shown>): Promise<Plan>;
  describePlan(plan: Plan, scene: Scene<Shown>): string;
  describeMove(played: PlayedMove<Shown>, language: Language): string;
  /** Missing where the script is not part of the input but the solution, which must not be given away. */
  scriptOf?(puzzle: Shown): readonly string[];
  /** Missing where a move is shown as it is written. */
  readonly formatMove?: (move: string) => string;
}
