import { badInput } from "../../refusal";
import { formatPoint, type Point, type Rectangle } from "./geometry";

const RIGHT_TURN = 1;
const LEFT_TURN = 3;

/**
 * The corners of the outer outline, clockwise from the lowest of the leftmost.
 *
 * It walks round with the shape on its right, jumping from one rectangle's edge to the next, so the size of
 * the coordinates costs nothing. At each corner the plane turns instead of the walker, who always heads up.
 */
export function traceOutline(rectangles: readonly Rectangle[]): Point[] {
  const planes = [rectangles];
  while (planes.length < 4) planes.push(planes[planes.length - 1].map(turnRectangle));

  const first = rectangles.reduce((a, b) => ((a.left - b.left || a.bottom - b.bottom) <= 0 ? a : b));
  const start = { x: first.left, y: first.bottom };
  const corners = [start];
  let heading = 0;
  let here = start;
  for (;;) {
    const { shapeEnds, wallStarts } = lookUp(planes[heading], here);
    if (shapeEnds > here.y && wallStarts > here.y) {
      here = { x: here.x, y: Math.min(shapeEnds, wallStarts) };
      continue;
    }

    const corner = turnPoint(here, 4 - heading);
    const blocked = wallStarts <= here.y;
    if (blocked && shapeEnds <= here.y) {
      throw badInput(
        `The outline touches itself at ${formatPoint(corner)}, so the way on from there is unclear. ` +
          "Rectangles that meet there must overlap or share part of a side.",
      );
    }
    if (corner.x === start.x && corner.y === start.y) return corners;
    corners.push(corner);

    const turn = blocked ? LEFT_TURN : RIGHT_TURN;
    heading = (heading + turn) % 4;
    here = turnPoint(here, turn);
  }
}

/** How far up one rectangle stays at the walker's right hand, and where the first one appears at the left. */
function lookUp(rectangles: readonly Rectangle[], { x, y }: Point): { shapeEnds: number; wallStarts: number } {
  let shapeEnds = y;
  let wallStarts = Infinity;
  for (const { left, bottom, right, top } of rectangles) {
    if (top <= y || x < left || x > right) continue;
    if (x < right && bottom <= y) shapeEnds = Math.max(shapeEnds, top);
    if (x > left) wallStarts = Math.min(wallStarts, bottom);
  }
  return { shapeEnds, wallStarts };
}

/** Quarter turns anticlockwise about the origin. Subtracting from 0 avoids -0. */
function turnPoint(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turnPoint({ x: 0 - point.y, y: point.x }, quarters - 1);
}

function turnRectangle({ left, bottom, right, top }: Rectangle): Rectangle {
  return { left: 0 - top, bottom: left, right: 0 - bottom, top: right };
}
