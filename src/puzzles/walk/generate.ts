import { listOf } from "../lists";
import type { GeneratorOptions, PuzzleSize, Random } from "../random";
import { contains, type Point, type Rectangle, touches } from "./geometry";
import { Outline } from "./outline";
import { traceOutline } from "./trace-outline";
import type { WalkInput } from "./walk";

const EXTENTS: Record<PuzzleSize, number> = { SMALL: 10, MEDIUM: 24, LARGE: 50 };
const RECTANGLES = 4;
const CLUSTERS_COMPARED = 6;

/** A rectangle's low and high coordinate on one axis. */
type Span = readonly [number, number];

/** A walk's script is its shortest way, so there is none to leave out. */
export function generateWalk(random: Random, { size }: GeneratorOptions): WalkInput {
  const [xs, ys] = [gridLines(random, EXTENTS[size]), gridLines(random, EXTENTS[size])];
  const rectangles = random.shuffled(random.oneIn(3) ? ring(random, xs, ys) : jaggedCluster(random, xs, ys));

  const outline = new Outline(traceOutline(rectangles));
  const start = random.between(0, outline.length - 1);
  // At least a third of the way round, where it takes a second look to tell which way is shorter.
  const third = Math.ceil(outline.length / 3);
  const end = outline.advance(start, 1, random.between(third, outline.length - third));
  return walkInput(rectangles, outline.pointAt(start), outline.pointAt(end));
}

export function walkInput(rectangles: readonly Rectangle[], character: Point, item: Point): WalkInput {
  return {
    rectangle: rectangles.map(({ left, bottom, right, top }) => [left, bottom, right, top]),
    characterX: character.x,
    characterY: character.y,
    itemX: item.x,
    itemY: item.y,
  };
}

/** One line for each side, as no two rectangles may share a coordinate. They rise from 1 to `extent`. */
function gridLines(random: Random, extent: number): number[] {
  const inner = random.shuffled(listOf(extent - 2, (index) => index + 2));
  return [1, ...inner.slice(0, 2 * RECTANGLES - 2), extent].sort((a, b) => a - b);
}

/** Two upright bars and two level ones round a hole, which chance alone would seldom build. */
export function ring(random: Random, xs: readonly number[], ys: readonly number[]): Rectangle[] {
  const [x, y] = [ringSpans(random, xs), ringSpans(random, ys)];
  return [
    rectangleOf(x.lowBar, y.crossings[0]),
    rectangleOf(x.highBar, y.crossings[1]),
    rectangleOf(x.crossings[0], y.lowBar),
    rectangleOf(x.crossings[1], y.highBar),
  ];
}

/** The middle two lines bound the hole. Whichever outer lines the crossings get, they reach into both bars. */
function ringSpans(random: Random, lines: readonly number[]): { lowBar: Span; highBar: Span; crossings: Span[] } {
  const [lows, highs] = [random.shuffled(lines.slice(0, 3)), random.shuffled(lines.slice(5))];
  return {
    lowBar: [lows[2], lines[3]],
    highBar: [lines[4], highs[2]],
    crossings: [0, 1].map((index) => [lows[index], highs[index]]),
  };
}

/** Most clusters are plain blobs. All fill the same box, so the longest outline has the deepest notches. */
function jaggedCluster(random: Random, xs: readonly number[], ys: readonly number[]): Rectangle[] {
  const clusters = listOf(CLUSTERS_COMPARED, () => cluster(random, xs, ys));
  const lengths = clusters.map((rectangles) => new Outline(traceOutline(rectangles)).length);
  return clusters[lengths.indexOf(Math.max(...lengths))];
}

/** Pairs off the lines at random until the rectangles make one shape, which takes a few tries. */
export function cluster(random: Random, xs: readonly number[], ys: readonly number[]): Rectangle[] {
  for (;;) {
    const [across, up] = [randomSpans(random, xs), randomSpans(random, ys)];
    const rectangles = across.map((span, index) => rectangleOf(span, up[index]));
    if (rectangles.slice(1).every((next, index) => extendsShape(rectangles.slice(0, index + 1), next))) {
      return rectangles;
    }
  }
}

function randomSpans(random: Random, lines: readonly number[]): Span[] {
  const shuffled = random.shuffled(lines);
  return listOf(lines.length / 2, (index) => {
    const ends = shuffled.slice(2 * index, 2 * index + 2);
    return [Math.min(...ends), Math.max(...ends)];
  });
}

function extendsShape(shape: readonly Rectangle[], next: Rectangle): boolean {
  return (
    shape.some((other) => touches(other, next)) &&
    !shape.some((other) => contains(other, next) || contains(next, other))
  );
}

function rectangleOf([left, right]: Span, [bottom, top]: Span): Rectangle {
  return { left, bottom, right, top };
}
