import { checkLimit, formatCount, limits } from "../../limits";
import { badInput, Refusal } from "../../refusal";
import { type Rectangle, touches } from "./geometry";

/** Refuses anything but proper rectangles that hang together. */
export function readRectangles(rows: readonly (readonly number[])[]): Rectangle[] {
  checkLimit(rows.length, limits.rectangles, "rectangles");
  if (rows.length === 0) throw badInput("There is no rectangle. Give at least one, as [left, bottom, right, top].");
  const rectangles = rows.map((row, index) => readRectangle(row, `Rectangle ${index + 1}`));

  const apart = apartFromFirst(rectangles);
  if (apart) {
    throw badInput(
      `Rectangle ${rectangles.indexOf(apart) + 1} is apart from rectangle 1. The rectangles must join into one shape.`,
    );
  }
  return rectangles;
}

function readRectangle(row: readonly number[], name: string): Rectangle {
  if (row.length !== 4) throw badInput(`${name} has ${row.length} numbers. It needs four: [left, bottom, right, top].`);

  const [left, bottom, right, top] = row;
  if (row.some((coordinate) => coordinate < 0 || coordinate > limits.coordinate)) {
    throw new Refusal(
      "LIMIT_EXCEEDED",
      `${name} is [${row.join(", ")}]. Coordinates are limited to 0 to ${formatCount(limits.coordinate)}.`,
    );
  }
  if (left >= right || bottom >= top) {
    const fault = left === right || bottom === top ? "has no area" : "has swapped corners";
    throw badInput(
      `${name}, [${row.join(", ")}], ${fault}. In [left, bottom, right, top], left must be below right and bottom below top.`,
    );
  }
  return { left, bottom, right, top };
}

function apartFromFirst([first, ...others]: readonly Rectangle[]): Rectangle | undefined {
  const joined = [first];
  let apart = others;
  for (const reached of joined) {
    const stillApart: Rectangle[] = [];
    for (const other of apart) (touches(reached, other) ? joined : stillApart).push(other);
    apart = stillApart;
  }
  return apart[0];
}
