import { listOf } from "../lists";
import type { Cases } from "../tutor";
import type { PuzzleSize, Random } from "../random";
import { cluster, ring, walkInput } from "./generate";
import type { Rectangle } from "./geometry";
import { Outline } from "./outline";
import { readRectangles } from "./read-rectangles";
import { traceOutline } from "./trace-outline";
import type { WalkInput } from "./walk";

const LAST_LINE = 50;
/** How many coordinates on each axis lie unused between the sides. With none, every notch and strip is one unit wide. */
const SLACK: Record<PuzzleSize, number[]> = { SMALL: [0, 0, 1, 3, 6], MEDIUM: [4, 10, 20], LARGE: [30, 42] };

// prettier-ignore
const EDGE_SHAPES = [
  // The smallest rectangle, and strips one unit wide.
  [[1, 1, 2, 2]], [[1, 1, 2, 6]], [[1, 1, 6, 2]],
  // A cross of two strips, a notch one unit wide, and a ring round a hole of one unit.
  [[1, 3, 6, 4], [3, 1, 4, 6]],
  [[1, 1, 8, 4], [2, 2, 4, 7], [5, 3, 7, 8]],
  [[1, 2, 7, 4], [2, 5, 8, 7], [3, 1, 4, 8], [5, 3, 6, 6]],
  // A rectangle that two others hide between them.
  [[1, 1, 5, 7], [4, 2, 8, 8], [2, 3, 7, 5]],
  // The far corner, the longest strips, the largest rectangle and the longest outlines.
  [[49, 49, 50, 50]], [[1, 49, 50, 50]], [[49, 1, 50, 50]], [[1, 1, 50, 50]],
  [[1, 1, 4, 50], [2, 2, 50, 3], [3, 48, 49, 49]],
  [[1, 1, 5, 50], [2, 2, 50, 3], [3, 25, 49, 26], [4, 48, 48, 49]],
  [[1, 3, 50, 4], [2, 47, 49, 48], [3, 1, 4, 50], [47, 2, 48, 49]],
];

export const walkCases: Cases<WalkInput> = {
  *edges(random) {
    for (const shape of EDGE_SHAPES) {
      const rectangles = readRectangles(shape);
      const outline = new Outline(traceOutline(rectangles));
      const half = outline.length / 2;
      // The item is beside the character, opposite it, and one step from opposite, each way round.
      for (const start of [0, random.between(1, outline.length - 1)]) {
        for (const steps of new Set([1, half - 1, half, half + 1, outline.length - 1])) {
          yield walkInput(rectangles, outline.pointAt(start), outline.pointAt(outline.advance(start, 1, steps)));
        }
      }
    }
  },

  random(random, size) {
    const count = random.pick([1, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
    const [xs, ys] = listOf(2, () => gridLines(random, 2 * count, random.pick(SLACK[size])));
    const rectangles = random.shuffled((count === 4 && random.oneIn(3) ? ring : cluster)(random, xs, ys));
    return placeEnds(random, rectangles);
  },
};

/** Rising coordinates that lie against 1, against 50, or anywhere between. */
function gridLines(random: Random, count: number, slack: number): number[] {
  const room = LAST_LINE - count - slack;
  const first = 1 + random.pick([0, 0, 0, room, random.between(0, room)]);
  const lines = listOf(count + slack, (index) => first + index);
  return random
    .shuffled(lines)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/**
 * Places the character and the item. They are often at corners, where rectangles cross, and often far apart, so that
 * the way passes more of the shape.
 */
function placeEnds(random: Random, rectangles: readonly Rectangle[]): WalkInput {
  const outline = new Outline(traceOutline(rectangles));
  const corners = outline.corners.map((corner) => outline.offsetOf(corner)!);
  const start = random.oneIn(3) ? random.pick(corners) : random.between(0, outline.length - 1);
  const end = random.pick([
    random.pick(corners.filter((corner) => corner !== start)),
    outline.advance(start, 1, random.between(1, outline.length - 1)),
    outline.advance(start, 1, outline.length / 2 + random.between(-1, 1)),
  ]);
  return walkInput(rectangles, outline.pointAt(start), outline.pointAt(end));
}
