export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export enum Direction {
  UP = "UP",
  DOWN = "DOWN",
  LEFT = "LEFT",
  RIGHT = "RIGHT",
}

/** For two different points on one horizontal or vertical line. */
export function directionBetween(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y > from.y ? Direction.UP : Direction.DOWN;
  return to.x > from.x ? Direction.RIGHT : Direction.LEFT;
}

export function stepsBetween(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

export function formatPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** Overlapping, or sharing as little as one point. */
export function touches(a: Rectangle, b: Rectangle): boolean {
  return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

export function contains(outer: Rectangle, inner: Rectangle): boolean {
  return (
    outer.left <= inner.left && inner.right <= outer.right && outer.bottom <= inner.bottom && inner.top <= outer.top
  );
}
