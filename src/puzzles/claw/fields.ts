import type { FieldsOf } from "../fields";
import type { Claw } from "./claw";
import type { ClawPlan, ClawPuzzle } from "./types";

export const clawFields = {
  puzzle: {
    board: ({ input }) => input.board,
    moves: ({ input }) => input.moves,
  },
  state: {
    board: (position) => position.board(),
    basket: (position) => position.basket(),
    tops: (position) => position.tops(),
  },
  move: {
    column: (column) => column,
    doll: (column, before) => before.pick(column).doll,
    row: (column, before) => before.pick(column).row,
    popped: (column, before) => before.pick(column).popped,
  },
  plan: (plan: ClawPlan) => plan,
} satisfies FieldsOf<ClawPuzzle, Claw, number>;
