import { z } from "zod";
import { PuzzleKind, type Rules } from "../puzzle";
import { generateClaw } from "./generate";
import { Claw, type ClawInput } from "./claw";
import { clawRecogniser } from "./recognise";

/** Programmers lesson 64061, 크레인 인형뽑기 게임. A move is a column, counted from 1. */
export const clawRules: Rules<ClawInput, number> = {
  kind: PuzzleKind.CLAW,
  moveName: "pickMove",
  inputSchema: z.strictObject({ board: z.array(z.array(z.int32())), moves: z.array(z.int32()) }),
  moveSchema: z.int32(),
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
  recogniser: clawRecogniser,
  create: (input) => new Claw(input),
  generate: generateClaw,
};
