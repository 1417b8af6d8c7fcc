import { legBetween, type Point } from "./geometry";

/** The outline as a loop. A place on it is an offset: the steps clockwise from its first corner, of any sign or size. */
export class Ring {
  readonly length: number;
  private readonly offsets = [0];

  constructor(private readonly corners: readonly Point[]) {
    corners.forEach((corner, side) =>
      this.offsets.push(this.offsets[side] + legBetween(corner, this.endOf(side)).steps),
    );
    this.length = this.offsets.pop()!;
  }

  offsetOf(point: Point): number {
    const stepsTo = (other: Point): number => legBetween(point, other).steps;
    const side = this.corners.findIndex(
      (corner, index) => stepsTo(corner) + stepsTo(this.endOf(index)) === legBetween(corner, this.endOf(index)).steps,
    );
    return this.offsets[side] + stepsTo(this.corners[side]);
  }

  pointAt(offset: number): Point {
    const wrapped = this.clockwise(0, offset);
    // The side is found by halving, since the longest log asks 40,000 times and an outline may have 4,000 sides.
    let [side, beyond] = [0, this.offsets.length];
    while (beyond - side > 1) {
      const middle = (side + beyond) >> 1;
      if (this.offsets[middle] <= wrapped) side = middle;
      else beyond = middle;
    }
    const [from, to, steps] = [this.corners[side], this.endOf(side), wrapped - this.offsets[side]];
    return { x: from.x + Math.sign(to.x - from.x) * steps, y: from.y + Math.sign(to.y - from.y) * steps };
  }

  /** The steps from one offset to another, going clockwise. */
  clockwise(from: number, to: number): number {
    return (((to - from) % this.length) + this.length) % this.length;
  }

  distance(from: number, to: number): number {
    return Math.min(this.clockwise(from, to), this.clockwise(to, from));
  }

  /** The stretch from the smaller offset to the larger, which is less than a lap: its ends, and the corners between. */
  stretch(from: number, to: number): Point[] {
    const passed = this.offsets.map((offset) => this.clockwise(from, offset)).filter((steps) => steps < to - from);
    return [0, ...passed.sort((a, b) => a - b), to - from].map((steps) => this.pointAt(from + steps));
  }

  private endOf(side: number): Point {
    return this.corners[(side + 1) % this.corners.length];
  }
}
