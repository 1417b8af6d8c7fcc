import type { Descriptor } from "../puzzle";
import { integer, list, object } from "../schema";
import { counted, formatCount } from "../words";
import { Claw, type ClawInput } from "./claw";
import { clawFields } from "./fields";
import { generateClaw } from "./generate";
import { clawPlanner } from "./plan";
import type { ClawPosition } from "./position";

const RULES = `A claw machine holds columns of dolls. In the drawing each number is a kind of doll, a dot is an empty cell, and the heading numbers the columns from 1.
A move picks a column and puts its topmost doll on top of the basket. When two equal dolls lie one on the other there, both vanish. Picking an empty column is legal. It takes no doll, but counts as a move.
The score is the number of dolls that have vanished. Aim for the highest score. Play is finished when the board is empty.
Write a move as the column's number, such as "3".`;

/** Programmers lesson 64061, 크레인 인형뽑기 게임. A move is a column, counted from 1. */
export const claw: Descriptor<ClawInput, number> = {
  kind: "CLAW",
  rules: RULES,
  examples: [
    {
      board: [
        [0, 0, 0, 0, 0],
        [0, 0, 1, 0, 3],
        [0, 2, 5, 0, 1],
        [4, 2, 4, 4, 2],
        [3, 5, 1, 3, 1],
      ],
      moves: [1, 5, 3, 5, 1, 2, 1, 4],
    },
  ],

  inputSchema: object<ClawInput>({ board: list(list(integer)), moves: list(integer) }),
  signature: {
    parameters: [
      { name: "board", shape: "rows of numbers" },
      { name: "moves", shape: "numbers", aliases: ["move"], optional: true },
    ],
    needs: "A claw puzzle needs a board and a list of moves, as in [[0,1],[2,1]], [2,2].",
    // A small square with no empty cell could as well be a list of rectangles.
    resembles: (board: ClawInput["board"]) =>
      board.every((row) => row.length === board.length) && (board.length >= 5 || board.some((row) => row.includes(0))),
  },
  create: (input) => new Claw(input),
  generate: generateClaw,
  describeSize({ board, moves: { length } }, language) {
    const script = { en: counted(length, "move"), ko: `뽑기 ${formatCount(length)}번` };
    return `${board.length} × ${board[0].length}, ${script[language]}`;
  },

  mutation: "pickMove",
  moveSchema: integer,
  readMove: (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined),
  writeMove: String,
  notation: 'Write the number of a column, such as "3".',
  legalMoves: (position: ClawPosition) => position.tops().flatMap((doll, index) => (doll === null ? [] : index + 1)),

  planner: clawPlanner,
  fields: clawFields,
};
