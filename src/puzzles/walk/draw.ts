import { formatPoint, type Point } from "./geometry";

/** Fits the largest original puzzle at two characters a unit, which keeps apart lines one unit from each other. */
const LONGEST_SIDE = 100;
export const FULL_SCALE = 2;

/** Rows of marks, whose first is at the point (`left`, `top`). `scale` is the number of marks to a unit. */
interface Painting {
  readonly canvas: string[][];
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

export function drawWalk(corners: readonly Point[], character: Point, item: Point): string {
  const { canvas, scale } = paintWalk(corners, character, item);
  const legend = `@ character ${formatPoint(character)}, * item ${formatPoint(item)}`;
  const lines = canvas.map((marks) => marks.join("").trimEnd());
  return [...lines, scale < FULL_SCALE ? `${legend}, scaled down` : legend].join("\n");
}

export function paintWalk(corners: readonly Point[], character: Point, item: Point): Painting {
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(FULL_SCALE, LONGEST_SIDE / Math.max(right - left, top - bottom));
  const column = (x: number): number => Math.round((x - left) * scale);
  const row = (y: number): number => Math.round((top - y) * scale);

  const canvas = Array.from({ length: row(bottom) + 1 }, () => new Array<string>(column(right) + 1).fill(" "));
  const paint = (from: Point, to: Point, mark: string): void => {
    for (let index = row(Math.max(from.y, to.y)); index <= row(Math.min(from.y, to.y)); index++) {
      canvas[index].fill(mark, column(Math.min(from.x, to.x)), column(Math.max(from.x, to.x)) + 1);
    }
  };
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    paint(from, to, from.x === to.x ? "|" : "-");
  }
  for (const corner of corners) paint(corner, corner, "+");
  paint(item, item, "*");
  paint(character, character, "@");
  return { canvas, scale, left, top };
}
