import { Refusal } from "../../refusal";
import { listOf, shorterLists } from "../lists";
import { walkInput } from "./generate";
import { type Point, stepsBetween } from "./geometry";
import { Outline } from "./outline";
import { readRectangles } from "./read-rectangles";
import { traceOutline } from "./trace-outline";
import { Walk, type WalkInput } from "./walk";

type Rows = WalkInput["rectangle"];

export function* shrinkWalk(input: WalkInput): Generator<WalkInput> {
  const walk = new Walk(input);
  const { character, item } = walk;
  const rows = input.rectangle;

  for (const fewer of shorterLists(rows, 1)) yield* placeOnShape(fewer, character, item);

  for (const [axis, key] of (["x", "y"] as const).entries()) {
    const onAxis = (side: number): boolean => side % 2 === axis;
    const sides = rows.flatMap((row) => row.filter((_, side) => onAxis(side)));
    const unused = listOf(Math.max(...sides), (index) => index + 1).filter((line) => !sides.includes(line));
    // Closing up the lines that no side lies on keeps the shape, and makes it smaller.
    for (const kept of shorterLists(unused, 0)) {
      const closed = (at: number): number => at - unused.filter((line) => line <= at && !kept.includes(line)).length;
      const moved = (point: Point): Point => ({ ...point, [key]: closed(point[key]) });
      const smaller = rows.map((row) => row.map((at, side) => (onAxis(side) ? closed(at) : at)));
      yield* placeOnShape(smaller, moved(character), moved(item));
    }
  }

  const position = walk.start();
  for (let steps = position.distance - 1; steps >= 1; steps >>= 1) {
    const after = (taken: number): Point => position.pathOf({ steps: taken }).at(-1)!;
    yield* placeOnShape(rows, after(steps), item);
    yield* placeOnShape(rows, character, after(position.distance - steps));
  }
}

/** Puts the character and the item on the nearest points of a new shape, unless that has fallen apart. */
function* placeOnShape(rows: Rows, character: Point, item: Point): Generator<WalkInput> {
  try {
    const rectangles = readRectangles(rows);
    const outline = new Outline(traceOutline(rectangles));
    const points = listOf(outline.length, (offset) => outline.pointAt(offset));
    const nearest = (to: Point): Point => points.reduce((a, b) => (stepsBetween(b, to) < stepsBetween(a, to) ? b : a));
    yield walkInput(rectangles, nearest(character), nearest(item));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
