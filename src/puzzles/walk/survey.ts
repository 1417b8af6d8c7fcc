import { listOf } from "../lists";
import { formatPoint, type Point } from "./geometry";
import { Outline } from "./outline";
import type { WalkPuzzle } from "./types";

/** An outline of the original problem is at most 800 long. Past this, a gap of one unit could not even be seen. */
const LONGEST_SEARCHED = 2000;

/** What there is to learn from a walk: the two ways that there are, and one that only seems to be. */
export interface Survey {
  readonly clockwise: number;
  readonly anticlockwise: number;
  /** Two points that are one unit apart and not joined, whose joining would most shorten the way. */
  readonly gap?: readonly [Point, Point];
}

export function survey(puzzle: WalkPuzzle): Survey {
  const outline = new Outline(puzzle.outline);
  const [start, item] = [outline.offsetOf(puzzle.character)!, outline.offsetOf(puzzle.item)!];
  return {
    clockwise: outline.distance(start, item, 1),
    anticlockwise: outline.distance(start, item, -1),
    gap: outline.length <= LONGEST_SEARCHED ? temptingGap(outline, start, item) : undefined,
  };
}

/** A search over the grid's points jumps such a gap, which is the best-known way to get this problem wrong. */
function temptingGap(outline: Outline, start: number, item: number): [Point, Point] | undefined {
  const between = (from: number, to: number): number =>
    Math.min(outline.distance(from, to, 1), outline.distance(from, to, -1));
  const points = listOf(outline.length, (offset) => outline.pointAt(offset));
  const offsets = new Map(points.map((point, offset) => [formatPoint(point), offset]));
  let shortest = between(start, item);
  let gap: [Point, Point] | undefined;
  for (const [from, { x, y }] of points.entries()) {
    for (const beside of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const to = offsets.get(formatPoint(beside));
      const steps = to === undefined ? Infinity : between(start, from) + 1 + between(to, item);
      if (steps < shortest) [shortest, gap] = [steps, [{ x, y }, beside]];
    }
  }
  return gap;
}
