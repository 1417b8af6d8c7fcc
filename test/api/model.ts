import type { PuzzleKind } from "../../src/puzzles/catalog";
import { COMPASS, obviousClaw, obviousOutline, obviousWalk, obviousWarehouse } from "../puzzles/obvious";
import { range } from "../support/helpers";
import type { Json } from "../support/transports";

/** A session as plain lists of moves: those in effect and those that could be redone, at every version. */
export interface Model {
  title: string | null;
  versions: { done: Json[]; undone: Json[] }[];
}

/** A puzzle as the slow solvers see it. A move is the arguments of the puzzle's own mutation. */
interface ModelPuzzle {
  /** Every single move that can be written, whether or not it would do anything. */
  singleMoves: Json[];
  /** Makes a move from a random number. */
  move(choice: number): Json;
  write(move: Json): string;
  /** It is undefined when a move is illegal. `board` holds the fields that only a move with an effect changes. */
  play(moves: Json[]): { board: object; scriptLeft: number; played: Json[] } | undefined;
}

const solvedWarehouses = new Map<string, ReturnType<typeof obviousWarehouse>>();

/** Games that share their first moves would otherwise spend most of a test's time on the same floods. */
function warehouseAfter(rows: string[], requests: string[]) {
  const key = `${rows} ${requests}`;
  if (!solvedWarehouses.has(key)) solvedWarehouses.set(key, obviousWarehouse(rows, requests));
  return solvedWarehouses.get(key);
}

export const modelPuzzles: Record<PuzzleKind, (input: Json) => ModelPuzzle> = {
  WAREHOUSE: ({ storage, requests }) => ({
    singleMoves: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].flatMap((letter) => [
      { request: letter },
      { request: letter + letter },
    ]),
    move: (choice) => ({
      request: storage
        .join("")
        .at(choice % storage.join("").length)
        .repeat(choice % 7 ? 1 : 2),
    }),
    write: ({ request }) => request,
    play(moves) {
      const { score, rows, reachable, sealed } = moves.reduce(
        (before, { request }) => warehouseAfter(before.rows, [request]),
        warehouseAfter(storage, []),
      );
      const board = { score, rows, reachable, sealed, finished: score === 0 };
      return { board, scriptLeft: Math.max(0, requests.length - moves.length), played: moves };
    },
  }),

  CLAW: ({ board, moves: script }) => ({
    singleMoves: range(1, board[0].length).map((column) => ({ column })),
    move: (choice) => ({ column: 1 + (choice % board[0].length) }),
    write: ({ column }) => `${column}`,
    play(moves) {
      const state = obviousClaw(
        board,
        moves.map(({ column }) => column),
      );
      const finished = state.board.flat().every((doll) => doll === 0);
      return { board: { ...state, finished }, scriptLeft: Math.max(0, script.length - moves.length), played: moves };
    },
  }),

  WALK({ rectangle, characterX, characterY, itemX, itemY }) {
    const points = obviousOutline(rectangle) as number[][];
    const directions = Object.keys(COMPASS);
    return {
      singleMoves: directions.map((direction) => ({ direction, steps: 1 })),
      move: (choice) => ({ direction: directions[choice % 5], steps: choice % 3 ? 1 : 2 + (choice % 4) }),
      write: ({ direction = "SHORTEST", steps }) => (steps > 1 ? `${direction} ${steps}` : direction),
      play(moves) {
        const walked = obviousWalk(points, [characterX, characterY], [itemX, itemY], moves);
        if (!walked) return undefined;
        const { here, taken, distance, legs } = walked;
        const score = taken.reduce((sum, { steps }) => sum + steps, 0);
        const board = { score, position: { x: here[0], y: here[1] }, distance, finished: distance === 0 };
        return { board, scriptLeft: legs, played: taken };
      },
    };
  },
};

/** The fields of the state that the moves lead to, or undefined when one is illegal. */
export function expectedState(puzzle: ModelPuzzle, moves: Json[]) {
  const { board, scriptLeft, played } = puzzle.play(moves) ?? {};
  return board && { ...board, scriptLeft, moveCount: moves.length, playedMoves: played.map(puzzle.write) };
}
