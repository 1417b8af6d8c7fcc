import type { ResultOf } from "gql.tada";
import type { VNode } from "preact";
import type { Move } from "../api/commands";
import { graphql, type PuzzleKind } from "../api/graphql";

export const Tally = graphql(`
  fragment Tally on PuzzleState {
    __typename
    score
    moveCount
  }
`);

export const Progress = graphql(
  `
    fragment Progress on PuzzleState {
      ...Tally
      scriptLeft
      finished
      playedMoves
    }
  `,
  [Tally],
);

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
  readonly before: ResultOf<typeof Tally>;
}

export interface Frame {
  readonly moment: Moment;
  readonly scene: Scene;
}

export interface Plan {
  /** Written as `playedMoves` will give them back. */
  readonly moves: readonly string[];
  /** The score once they are all played. */
  readonly score: number;
  readonly optimal: boolean;
}

export interface BoardProps<Shown extends Scene> {
  readonly scene: Shown;
  /** The move that a hint suggests. */
  readonly hinted?: string;
  /** Missing when the board is only to be looked at. */
  readonly play?: (move: Move) => void;
}

/** All that the page knows of one puzzle. */
export interface PuzzleView<Shown extends Scene = Scene> {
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
  loadScene(moment: Moment): Promise<Shown>;
  loadPlan(moment: Moment, scene: Shown): Promise<Plan>;
  describePlan(plan: Plan, scene: Shown): string;
  /** Asked only when the scene's event put one more move in effect. */
  describeMove(scene: Shown): string;
  /** Missing where the script is not part of the input but the solution, which must not be given away. */
  scriptOf?(scene: Shown): readonly string[];
  /** Missing where a move is shown as it is written. */
  readonly formatMove?: (move: string) => string;
}

export function followsOneMove({ state, before }: Scene): boolean {
  return state.moveCount === before.moveCount + 1;
}
