import { formatPoint } from "./geometry";
import type { WalkMove, WalkPosition } from "./position";

export function describeLeg(position: WalkPosition, move: WalkMove): string {
  const after = position.copy();
  after.play(move);
  const end = after.finished ? `the item at ${formatPoint(after.point)}` : formatPoint(after.point);
  return `The character walks from ${formatPoint(position.point)} to ${end}.`;
}
