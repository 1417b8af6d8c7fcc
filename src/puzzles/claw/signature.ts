import type { Signature } from "../signature";
import type { ClawInput } from "./claw";

export const clawSignature: Signature<ClawInput["board"]> = {
  parameters: [
    { name: "board", shape: "rows of numbers" },
    { name: "moves", shape: "numbers", aliases: ["move"], optional: true },
  ],
  needs: "A claw puzzle needs a board and a list of moves, as in [[0,1],[2,1]], [2,2].",
  // A small square with no empty place could as well be a list of rectangles.
  resembles: (board) =>
    board.every((row) => row.length === board.length) && (board.length >= 5 || board.some((row) => row.includes(0))),
};
