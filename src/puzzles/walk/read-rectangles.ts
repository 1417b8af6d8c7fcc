import { checkLimit, formatCount, limits } from "../../limits";
import { badInput, Refusal } from "../../refusal";
import type { Box } from "./boxes";
import { type Rectangle, touches } from "./geometry";

/** Refuses anything but proper rectangles. */
export function readRectangles(rows: readonly (readonly number[])[]): Rectangle[] {
  checkLimit(rows.length, limits.rectangles, "rectangles", "TOO_MANY_RECTANGLES");
  if (rows.length === 0)
    throw badInput("There is no rectangle. Give at least one, as [left, bottom, right, top].", {
      reason: "EMPTY_BOARD",
    });
  return rows.map((row, index) => readRectangle(row, index + 1));
}

/** Refuses rectangles that do not hang together. `boxes` holds the same rectangles, packed. */
export function checkJoined(rectangles: readonly Rectangle[], boxes: readonly Box[]): void {
  const joined: Rectangle[] = [];
  let unreached = takeTouching(boxes, rectangles[0], joined);
  for (const reached of joined) unreached = takeTouching(unreached, reached, joined);
  if (unreached.length === 0) return;

  const apart = rectangles.findIndex((rectangle) => !joined.includes(rectangle));
  throw badInput(`Rectangle ${apart + 1} is apart from rectangle 1. The rectangles must join into one shape.`, {
    reason: "RECTANGLES_APART",
    rectangle: apart + 1,
  });
}

function readRectangle(row: readonly number[], rectangle: number): Rectangle {
  const name = `Rectangle ${rectangle}`;
  const details = { reason: "BAD_RECTANGLE", rectangle };
  if (row.length !== 4)
    throw badInput(`${name} has ${row.length} numbers. It needs four: [left, bottom, right, top].`, details);

  const [left, bottom, right, top] = row;
  if (row.some((coordinate) => coordinate < 0 || coordinate > limits.coordinate)) {
    throw new Refusal(
      "LIMIT_EXCEEDED",
      `${name} is [${row.join(", ")}]. Coordinates are limited to 0 to ${formatCount(limits.coordinate)}.`,
      { ...details, limit: limits.coordinate },
    );
  }
  if (left >= right || bottom >= top) {
    const fault = left === right || bottom === top ? "has no area" : "has swapped corners";
    throw badInput(
      `${name}, [${row.join(", ")}], ${fault}. In [left, bottom, right, top], left must be below right and bottom below top.`,
      details,
    );
  }
  return { left, bottom, right, top };
}

/** Adds the rectangles that touch `reached` to `taken`, and gives the boxes that are left without them. */
function takeTouching(boxes: readonly Box[], reached: Rectangle, taken: Rectangle[]): Box[] {
  const rest: Box[] = [];
  for (const box of boxes) {
    if (!touches(box, reached)) rest.push(box);
    else if (!box.parts) taken.push(box);
    else {
      const parts = takeTouching(box.parts, reached, taken);
      if (parts.length > 0) rest.push({ ...box, parts });
    }
  }
  return rest;
}
