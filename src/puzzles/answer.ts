import type { Puzzle } from "./puzzle";

/** What the original problem asks for: the score once the script is played from the start. */
export function answerOf(puzzle: Puzzle): number {
  const position = puzzle.start();
  for (const move of position.script(0)) position.play(move);
  return position.score;
}
