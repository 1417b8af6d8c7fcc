import type { ResultOf } from "gql.tada";
import type { VNode } from "preact";
import type { Command } from "../api/commands";
import { graphql, type PuzzleKind } from "../api/graphql";

export const Progress = graphql(`
  fragment Progress on PuzzleState {
    score
    moveCount
    scriptLeft
    finished
  }
`);

/** A session at one version. */
export interface Moment {
  readonly id: string;
  readonly version: number;
  /** The version before it, or 1 at the start. */
  readonly previous: number;
}

/** All that it takes to draw a moment. The state before it shows what the last event changed. */
export interface Scene {
  readonly state: ResultOf<typeof Progress>;
  readonly before: ResultOf<typeof Progress>;
}

export interface Script {
  readonly moves: readonly string[];
  /** The index of the move that a step would play. */
  readonly next: number;
}

export interface Hint {
  readonly summary: string;
  readonly moves: readonly string[];
  /** Plays the first of the moves. */
  readonly first?: Command;
}

export interface BoardProps<Shown extends Scene> {
  readonly scene: Shown;
  /** The move that a hint suggests, written as in a script. */
  readonly hinted?: string;
  /** Missing when the board is only to be looked at. */
  readonly play?: (command: Command) => void;
}

/** All that the page knows of one puzzle. */
export interface PuzzleView<Shown extends Scene = Scene> {
  readonly kind: PuzzleKind;
  /** The problem's number at Programmers. */
  readonly lesson: number;
  readonly words: Readonly<Record<"name" | "problem" | "rules" | "score" | "finished", string>>;
  Emblem(): VNode;
  Board(props: BoardProps<Shown>): VNode;
  loadScene(moment: Moment): Promise<Shown>;
  loadHint(moment: Moment, scene: Shown): Promise<Hint>;
  scriptOf(scene: Shown): Script;
  /** Asked only when the scene's event put one more move in effect. */
  describeMove(scene: Shown): string;
}

export function followsOneMove({ state, before }: Scene): boolean {
  return state.moveCount === before.moveCount + 1;
}
