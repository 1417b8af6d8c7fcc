import { obviousClaw, obviousOutline, obviousWarehouse } from "../puzzles/obvious";
import type { Json } from "../support/transports";

/** A session as plain lists of moves: those in effect and those that could be redone, at every version. */
export interface Model {
  title: string | null;
  versions: { done: Json[]; undone: Json[] }[];
}

const STEPS = { UP: [0, 1], DOWN: [0, -1], LEFT: [-1, 0], RIGHT: [1, 0] };

/** `move` makes a mutation's arguments from a number. `state` is undefined when a move is illegal. */
export const modelPuzzles: Record<
  string,
  (input: Json) => { move(choice: number): object; state(moves: Json[]): object | undefined }
> = {
  WAREHOUSE: ({ storage }) => ({
    move: (choice) => ({
      request: storage
        .join("")
        .at(choice % storage.join("").length)
        .repeat(choice % 7 ? 1 : 2),
    }),
    state(moves) {
      const { score, rows, reachable, sealed } = obviousWarehouse(
        storage,
        moves.map(({ request }) => request),
      );
      return { score, rows, reachable, sealed };
    },
  }),

  CLAW: ({ board }) => ({
    move: (choice) => ({ column: 1 + (choice % board[0].length) }),
    state: (moves) =>
      obviousClaw(
        board,
        moves.map(({ column }) => column),
      ),
  }),

  WALK({ rectangle, characterX, characterY, itemX, itemY }) {
    const points = obviousOutline(rectangle) as number[][];
    return {
      move: (choice) => ({ direction: Object.keys(STEPS)[choice % 4] }),
      state(moves) {
        let [x, y] = [characterX, characterY];
        for (const { direction } of moves) {
          if (x === itemX && y === itemY) return undefined;
          const index = points.findIndex((point) => `${point}` === `${[x, y]}`);
          [x, y] = [x + STEPS[direction][0], y + STEPS[direction][1]];
          if (![-1, 1].some((way) => `${points.at((index + way) % points.length)}` === `${[x, y]}`)) return undefined;
        }
        return { score: moves.length, position: { x, y }, finished: x === itemX && y === itemY };
      },
    };
  },
};
