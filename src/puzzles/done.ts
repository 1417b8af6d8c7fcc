import type { StateBase } from "./types";

/**
 * Whether a player has done what a puzzle asks: finished the board, or come to the script's end with its answer.
 * `scriptLeft` counts any move against the script, so it alone would pass whoever makes enough wrong ones.
 * `answer` is missing in free play, where there is no script.
 */
export function isDone(
  { finished, scriptLeft, score }: Pick<StateBase, "finished" | "scriptLeft" | "score">,
  answer: number | undefined,
): boolean {
  return finished || (scriptLeft === 0 && score === answer);
}
