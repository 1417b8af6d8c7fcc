import { search } from "../search/search";
import { PickSpace } from "./pick-space";
import { type ClawState, readStacks } from "./stacks";

export interface ClawPlan {
  /** Columns, counted from 1. The last one pops. */
  readonly moves: number[];
  /** Dolls, not pairs. */
  readonly pops: number;
  /** True only when it is proved that no plan pops more. */
  readonly optimal: boolean;
}

/** The picks found to pop the most dolls from a board of up to 30 × 30. */
export function planClaw(state: ClawState): ClawPlan {
  const { moves, score, optimal } = search(new PickSpace(readStacks(state)));
  return { moves: moves.map((column) => column + 1), pops: 2 * score, optimal };
}
