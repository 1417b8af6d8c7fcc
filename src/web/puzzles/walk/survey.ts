import { formatPoint, legBetween, type Point, readMove } from "./geometry";
import { Ring } from "./ring";

/** An outline of the original problem is at most 800 long. Past this, a gap of one unit could not even be seen. */
const LONGEST_SEARCHED = 2000;

/** What there is to learn from a walk: the way that was taken, and the two ways that there are. */
export interface Survey {
  /** All of the outline that the character has been on. */
  readonly trail: readonly Point[];
  readonly clockwise: number;
  readonly anticlockwise: number;
  /** Two points that are one unit apart and not joined, whose joining would most shorten the way. */
  readonly gap?: readonly [Point, Point];
}

interface Puzzle {
  readonly outline: readonly Point[];
  readonly character: Point;
  readonly item: Point;
}

export function survey({ outline, character, item }: Puzzle, playedMoves: readonly string[]): Survey {
  const ring = new Ring(outline);
  const [start, end] = [ring.offsetOf(character), ring.offsetOf(item)];
  return {
    trail: trailOf(ring, start, end, playedMoves),
    clockwise: ring.clockwise(start, end),
    anticlockwise: ring.clockwise(end, start),
    gap: ring.length <= LONGEST_SEARCHED ? temptingGap(ring, start, end) : undefined,
  };
}

function trailOf(ring: Ring, start: number, item: number, playedMoves: readonly string[]): Point[] {
  let [here, least, most] = [start, start, start];
  for (const { direction, steps } of playedMoves.map(readMove)) {
    const isClockwise =
      direction === "SHORTEST"
        ? ring.clockwise(here, item) <= ring.clockwise(item, here)
        : direction === legBetween(ring.pointAt(here), ring.pointAt(here + 1)).direction;
    here += isClockwise ? steps : -steps;
    [least, most] = [Math.min(least, here), Math.max(most, here)];
  }
  return ring.stretch(least, most);
}

/** A search over the grid's points jumps such a gap, which is the best-known way to get this problem wrong. */
function temptingGap(ring: Ring, start: number, item: number): [Point, Point] | undefined {
  const points = Array.from({ length: ring.length }, (_, offset) => ring.pointAt(offset));
  const offsets = new Map(points.map((point, offset) => [formatPoint(point), offset]));
  let shortest = ring.distance(start, item);
  let gap: [Point, Point] | undefined;
  for (const [from, { x, y }] of points.entries()) {
    for (const beside of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const to = offsets.get(formatPoint(beside));
      const steps = to === undefined ? Infinity : ring.distance(start, from) + 1 + ring.distance(to, item);
      if (steps < shortest) [shortest, gap] = [steps, [{ x, y }, beside]];
    }
  }
  return gap;
}
