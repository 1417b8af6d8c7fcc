import { badInput } from "../../refusal";
import { type Box, packInBoxes } from "./boxes";
import { formatPoint, type Point, type Rectangle } from "./geometry";

const RIGHT_TURN = 1;
const LEFT_TURN = 3;

/** What the walker sees ahead: how far up one rectangle stays at the right hand, and where the first appears at the left. */
interface Sight {
  shapeEnds: number;
  wallStarts: number;
}

/**
 * The corners of the outer outline, clockwise from the lowest of the leftmost.
 *
 * It walks round with the shape on its right, jumping from one rectangle's edge to the next, so the size of
 * the coordinates costs nothing. At each corner the plane turns instead of the walker, who always heads up.
 * `boxes` holds the same rectangles, packed, so that a jump looks only at those that are near its line.
 */
export function traceOutline(rectangles: readonly Rectangle[], boxes = packInBoxes(rectangles)): Point[] {
  const planes = [boxes];
  // The fourth turn gives the first plane again, with its parts in order like the others.
  for (const quarters of [1, 2, 3, 4]) planes[quarters % 4] = planes[quarters - 1].map(turnBox);

  const first = rectangles.reduce((a, b) => ((a.left - b.left || a.bottom - b.bottom) <= 0 ? a : b));
  const start = { x: first.left, y: first.bottom };
  const corners = [start];
  let heading = 0;
  let here = start;
  for (;;) {
    const { shapeEnds, wallStarts } = lookUp(planes[heading], here, { shapeEnds: here.y, wallStarts: Infinity });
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
        { reason: "OUTLINE_TOUCHES", ...corner },
      );
    }
    if (corner.x === start.x && corner.y === start.y) return corners;
    corners.push(corner);

    const turn = blocked ? LEFT_TURN : RIGHT_TURN;
    heading = (heading + turn) % 4;
    here = turnPoint(here, turn);
  }
}

/** Improves on `sight` with the rectangles in these boxes. A box that could not improve on it stays shut. */
function lookUp(boxes: readonly Box[], here: Point, sight: Sight): Sight {
  const { x, y } = here;
  for (const { left, bottom, right, top, parts } of boxes) {
    if (top <= y || x < left || x > right) continue;
    const goesFurther = x < right && bottom <= y && top > sight.shapeEnds;
    const blocksSooner = x > left && bottom < sight.wallStarts;
    if (!parts) {
      if (goesFurther) sight.shapeEnds = top;
      if (blocksSooner) sight.wallStarts = bottom;
    } else if (goesFurther || blocksSooner) {
      lookUp(parts, here, sight);
    }
  }
  return sight;
}

/** Quarter turns anticlockwise about the origin. Subtracting from 0 avoids -0. */
function turnPoint(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turnPoint({ x: 0 - point.y, y: point.x }, quarters - 1);
}

/** A quarter turn anticlockwise. A box's lowest part comes first, so that `lookUp` meets the nearest wall early. */
function turnBox({ left, bottom, right, top, parts }: Box): Box {
  const turnedParts = parts?.map(turnBox).sort((a, b) => a.bottom - b.bottom);
  return { left: 0 - top, bottom: left, right: 0 - bottom, top: right, parts: turnedParts };
}
