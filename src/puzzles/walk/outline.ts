import { type Point, stepsBetween } from "./geometry";

/** Clockwise is 1 and anticlockwise is -1. */
export type Way = 1 | -1;

/** A closed outline on which every point is named by its offset: the steps clockwise from the first corner. */
export class Outline {
  readonly length: number;
  /** The offset of each corner, and then of the first again. */
  private readonly offsets = [0];

  constructor(readonly corners: readonly Point[]) {
    for (const [index, corner] of corners.entries()) {
      this.offsets.push(this.offsets[index] + stepsBetween(corner, this.corner(index + 1)));
    }
    this.length = this.offsets[corners.length];
  }

  /** Undefined for a point that is off the outline. */
  offsetOf(point: Point): number | undefined {
    const side = this.corners.findIndex((corner, index) => {
      const next = this.corner(index + 1);
      return stepsBetween(corner, point) + stepsBetween(point, next) === stepsBetween(corner, next);
    });
    return side === -1 ? undefined : this.offsets[side] + stepsBetween(this.corners[side], point);
  }

  pointAt(offset: number): Point {
    const side = this.sideAt(offset);
    const from = this.corners[side];
    const to = this.corner(side + 1);
    const steps = offset - this.offsets[side];
    return { x: from.x + Math.sign(to.x - from.x) * steps, y: from.y + Math.sign(to.y - from.y) * steps };
  }

  advance(offset: number, way: Way, steps: number): number {
    return (offset + way * steps + this.length) % this.length;
  }

  distance(from: number, to: number, way: Way): number {
    return (way * (to - from) + this.length) % this.length;
  }

  /** The next corner that way, never the point itself. */
  cornerAhead(offset: number, way: Way): Point {
    return this.corner(this.cornerIndexAhead(offset, way));
  }

  /** The start, each corner turned, and the end. */
  path(offset: number, way: Way, steps: number): Point[] {
    const path = [this.pointAt(offset)];
    if (steps === 0) return path;
    let index = this.cornerIndexAhead(offset, way);
    let walked = stepsBetween(path[0], this.corner(index));
    for (; walked < steps; index += way) {
      path.push(this.corner(index));
      walked += stepsBetween(this.corner(index), this.corner(index + way));
    }
    path.push(this.pointAt(this.advance(offset, way, steps)));
    return path;
  }

  private corner(index: number): Point {
    return this.corners[(index + this.corners.length) % this.corners.length];
  }

  private cornerIndexAhead(offset: number, way: Way): number {
    return way === 1 ? this.sideAt(offset) + 1 : this.sideAt(this.advance(offset, way, 1));
  }

  /** The last corner at or before the offset. */
  private sideAt(offset: number): number {
    let low = 0;
    let high = this.corners.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.offsets[middle] <= offset) low = middle;
      else high = middle;
    }
    return low;
  }
}
