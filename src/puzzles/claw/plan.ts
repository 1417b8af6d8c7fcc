import { checkLimit } from "../../limits";
import type { Plan, Planner } from "../puzzle";
import { search } from "../search/search";
import { PickSpace } from "./pick-space";
import type { ClawPosition } from "./position";
import { type ClawState, readStacks } from "./stacks";

/** The original problem's largest board. Like every limit, it may be raised and never lowered. */
const LONGEST_SIDE = 30;

/** Its moves are columns, counted from 1, and the last one pops. */
export interface ClawPlan extends Plan<number> {
  /** Dolls, not pairs. */
  readonly pops: number;
}

export const clawPlanner: Planner<number, ClawState> = {
  taskFor(position: ClawPosition) {
    const board = position.board();
    checkLimit(Math.max(board.length, board[0].length), LONGEST_SIDE, "rows or columns to plan for");
    return { board, basket: position.basket() };
  },
  search: planClaw,
};

/** The picks found to pop the most dolls. */
export function planClaw(state: ClawState): ClawPlan {
  const { moves, score, optimal } = search(new PickSpace(readStacks(state)));
  return { moves: moves.map((column) => column + 1), pops: 2 * score, optimal };
}
