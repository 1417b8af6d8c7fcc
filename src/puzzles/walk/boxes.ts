import type { Rectangle } from "./geometry";

/** A rectangle or, when it has parts, the smallest box round them. A search passes over a box that is out of its way. */
export interface Box extends Rectangle {
  readonly parts?: readonly Box[];
}

/** Going through this many is quicker than opening another box. */
const MOST_IN_A_BOX = 8;
const SIDES = ["left", "bottom", "right", "top"] as const;

/**
 * Packs rectangles into a bounding volume hierarchy: two boxes, each holding two smaller ones, and so on.
 * They are halved by the side in which they differ most. Their centres would not tell crossing bars apart.
 */
export function packInBoxes(rectangles: readonly Rectangle[]): readonly Box[] {
  if (rectangles.length <= MOST_IN_A_BOX) return rectangles;
  const spreads = SIDES.map((side) => spreadOf(rectangles.map((rectangle) => rectangle[side])));
  const side = SIDES[spreads.indexOf(Math.max(...spreads))];
  const sorted = [...rectangles].sort((a, b) => a[side] - b[side]);
  const half = sorted.length >> 1;
  return [boxRound(packInBoxes(sorted.slice(0, half))), boxRound(packInBoxes(sorted.slice(half)))];
}

function spreadOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

function boxRound(parts: readonly Box[]): Box {
  let { left, bottom, right, top } = parts[0];
  for (const part of parts) {
    left = Math.min(left, part.left);
    bottom = Math.min(bottom, part.bottom);
    right = Math.max(right, part.right);
    top = Math.max(top, part.top);
  }
  return { left, bottom, right, top, parts };
}
