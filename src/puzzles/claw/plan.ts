import { checkLimit } from "../../limits";
import type { Planner } from "../puzzle";
import { search } from "../search/search";
import { PickSpace } from "./pick-space";
import type { ClawPosition } from "./position";
import { type ClawTask, readStacks } from "./stacks";
import type { ClawPlan } from "./types";

/** The original problem's largest board. Like every limit, it may be raised and never lowered. */
const LONGEST_SIDE = 30;

export const clawPlanner: Planner<number, ClawTask> = {
  taskFor(position: ClawPosition) {
    const board = position.board();
    checkLimit(
      Math.max(board.length, board[0].length),
      LONGEST_SIDE,
      "rows or columns to plan for",
      "TOO_LARGE_TO_PLAN",
    );
    return { board, basket: position.basket() };
  },
  search: planClaw,
};

/** The picks found to pop the most dolls. The last one pops. */
export function planClaw(task: ClawTask): ClawPlan {
  const { moves, score, optimal } = search(new PickSpace(readStacks(task)));
  return { moves: moves.map((column) => column + 1), pops: 2 * score, optimal };
}
