import { listOf } from "../lists";
import type { Cases } from "../tutor";
import type { PuzzleSize, Random } from "../random";
import { cluster, ring, walkInput } from "./generate";
import { type Point, type Rectangle, stepsBetween } from "./geometry";
import { Outline } from "./outline";
import { readRectangles } from "./read-rectangles";
import { traceOutline } from "./trace-outline";
import type { WalkInput } from "./walk";

const LAST_LINE = 50;
/** How many coordinates on each axis lie unused between the sides. With none, every notch and strip is one unit wide. */
const SLACK: Record<PuzzleSize, number[]> = {
  SMALL: [0, 0, 1, 3, 6],
  MEDIUM: [2, 6, 10, 15, 20, 25],
  LARGE: [10, 30, 35, 40, LAST_LINE, LAST_LINE],
};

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
];

/** Each drives a quantity that a solution may store or count as far as it can go. */
// prettier-ignore
const EXTREME_SHAPES = [
  // The coordinates and the area outside, a side's length, and the area inside.
  [[49, 49, 50, 50]], [[1, 49, 50, 50]], [[1, 1, 50, 50]],
  // The outline's length, which is 376 at most, with 28 corners, and with notches that are as long and thin as can be.
  [[1, 24, 50, 25], [13, 3, 26, 49], [34, 2, 45, 50], [3, 1, 9, 48]],
  [[1, 4, 50, 5], [2, 6, 49, 7], [3, 8, 48, 9], [4, 1, 5, 50]],
  [[1, 1, 5, 50], [2, 2, 50, 3], [3, 25, 49, 26], [4, 48, 48, 49]],
  // The hole's area, and the same room when a door one unit wide makes it part of the outside.
  [[1, 3, 50, 4], [2, 47, 49, 48], [3, 1, 4, 50], [47, 2, 48, 49]],
  [[1, 3, 50, 4], [2, 47, 46, 48], [3, 1, 4, 50], [47, 2, 48, 49]],
  // The outside cut into pockets by a shape that reaches all four limits.
  [[1, 25, 50, 26], [25, 1, 26, 50]],
  // The frontier of a search over the outside, which the shape splits into several.
  [[3, 1, 50, 3], [14, 23, 19, 36], [2, 2, 4, 35], [1, 34, 16, 37]],
  // The turns on the shorter way, which can pass almost every corner.
  [[3, 9, 40, 37], [34, 4, 48, 7], [35, 2, 38, 39], [33, 5, 49, 6]],
];

/** Four rectangles that each cover almost everything, and the longest outline round the most area. */
// prettier-ignore
const COSTLY_SHAPES = [
  [[1, 4, 50, 47], [2, 3, 49, 48], [3, 2, 48, 49], [4, 1, 47, 50]],
  [[1, 4, 50, 5], [2, 1, 17, 50], [18, 2, 33, 49], [34, 3, 49, 48]],
];

export const walkCases: Cases<WalkInput> = {
  *edges(random) {
    for (const shape of EDGE_SHAPES) yield* walksRound(random, readRectangles(shape));
  },

  random(random, size) {
    const count = random.pick([1, 2, 2, 3, 3, 3, 4, 4, 4, 4]);
    const [xs, ys] = listOf(2, () => gridLines(random, 2 * count, random.pick(SLACK[size])));
    const rectangles = random.shuffled((count === 4 && random.oneIn(3) ? ring : cluster)(random, xs, ys));
    return placeEnds(random, rectangles);
  },

  *extremes(random) {
    for (const shape of EXTREME_SHAPES) {
      for (const rectangles of rotationsOf(readRectangles(shape))) {
        yield* walksRound(random, rectangles);
        yield walkWithMostTurns(rectangles);
      }
    }
  },

  *costly(random) {
    for (const shape of COSTLY_SHAPES) yield* walksRound(random, readRectangles(shape));
  },
};

/** The item is beside the character, opposite it, and one step from opposite, each way round. */
function* walksRound(random: Random, rectangles: readonly Rectangle[]): Generator<WalkInput> {
  const outline = new Outline(traceOutline(rectangles));
  const half = outline.length / 2;
  const walk = (start: number, steps: number): WalkInput =>
    walkInput(random.shuffled(rectangles), outline.pointAt(start), outline.pointAt(outline.advance(start, 1, steps)));
  yield* [walk(0, half), walk(half, half)];
  for (const steps of new Set([1, half - 1, half, half + 1, outline.length - 1])) {
    yield walk(random.between(0, outline.length - 1), steps);
  }
}

/** Of the walks that go almost half way round, this one passes the most corners. */
function walkWithMostTurns(rectangles: readonly Rectangle[]): WalkInput {
  const outline = new Outline(traceOutline(rectangles));
  const steps = outline.length / 2 - 1;
  const corners = outline.corners.map((corner) => outline.offsetOf(corner)!);
  const turnsFrom = (start: number): number =>
    corners.filter((corner) => corner !== start && outline.distance(start, corner, 1) < steps).length;
  const turns = listOf(outline.length, turnsFrom);
  const start = turns.indexOf(Math.max(...turns));
  return walkInput(rectangles, outline.pointAt(start), outline.pointAt(outline.advance(start, 1, steps)));
}

/** A shape facing each of the four ways, turned about the middle of the field. */
function rotationsOf(rectangles: readonly Rectangle[]): (readonly Rectangle[])[] {
  const mirrored = (line: number): number => LAST_LINE + 1 - line;
  const turn = ({ left, bottom, right, top }: Rectangle): Rectangle => ({
    left: mirrored(top),
    bottom: left,
    right: mirrored(bottom),
    top: right,
  });
  const rotations = [rectangles];
  while (rotations.length < 4) rotations.push(rotations.at(-1)!.map(turn));
  return rotations;
}

/**
 * Rising coordinates that lie against 1, against 50, across the step to two digits, or anywhere. The slack goes to
 * only some of the gaps, so that a large shape has narrow notches too.
 */
function gridLines(random: Random, count: number, slack: number): number[] {
  const gaps = listOf(count - 1, () => 1);
  const wide = listOf(random.between(1, 2 * count), () => random.between(0, gaps.length - 1));
  const spent = Math.min(slack, LAST_LINE - count);
  for (let unit = 0; unit < spent; unit++) gaps[random.pick(wide)]++;

  const room = LAST_LINE - count - spent;
  const lines = [1 + random.pick([0, 0, room, random.between(0, room), Math.min(room, random.between(1, 8))])];
  for (const gap of gaps) lines.push(lines.at(-1)! + gap);
  return lines;
}

/**
 * Places the character and the item. They are often at corners, where rectangles cross, and often far apart, so that
 * the way passes more of the shape. Or they are in line, or face each other across a gap, and only look near.
 */
function placeEnds(random: Random, rectangles: readonly Rectangle[]): WalkInput {
  const outline = new Outline(traceOutline(rectangles));
  const points = listOf(outline.length, (offset) => outline.pointAt(offset));
  const from = random.pick(random.oneIn(3) ? outline.corners : points);
  const onward = (steps: number): Point => points[outline.advance(outline.offsetOf(from)!, 1, steps)];
  const others = listOf(outline.length - 3, (index) => onward(index + 2));
  const inLine = others.filter(({ x, y }) => x === from.x || y === from.y);
  const choices = [
    outline.corners.filter((corner) => stepsBetween(corner, from) > 0),
    [onward(1), ...others, onward(-1)],
    [-1, 0, 1].map((steps) => onward(outline.length / 2 + steps)),
    inLine,
    inLine.filter((point) => stepsBetween(point, from) === 1),
  ];
  return walkInput(rectangles, from, random.pick(random.pick(choices.filter(({ length }) => length > 0))));
}
