import { badInput, Refusal } from "../../refusal";
import type { Position } from "../puzzle";
import { drawWalk } from "./draw";
import { Direction, directionBetween, formatPoint, type Point, stepsBetween } from "./geometry";
import type { Outline, Way } from "./outline";

/** Straight on in `direction` or, without one, along the shortest way. */
export interface WalkMove {
  readonly direction?: Direction;
  readonly steps: number;
}

const WAYS: readonly Way[] = [1, -1];

export class WalkPosition implements Position<WalkMove> {
  /** `here` and `item` are offsets on the outline. */
  constructor(
    private readonly outline: Outline,
    private readonly item: number,
    private here: number,
    public score = 0,
  ) {}

  get finished(): boolean {
    return this.here === this.item;
  }

  get point(): Point {
    return this.outline.pointAt(this.here);
  }

  get distance(): number {
    return this.distanceGoing(this.shortestWay());
  }

  copy(): WalkPosition {
    return new WalkPosition(this.outline, this.item, this.here, this.score);
  }

  /** The move cut short at the item, or a refusal. */
  checkMove({ direction, steps }: WalkMove): WalkMove {
    if (steps < 1) throw badInput(`steps is ${steps}. It must be 1 or more.`);
    if (this.finished) {
      throw new Refusal("ILLEGAL_MOVE", `The character is at the item, ${formatPoint(this.point)}: the walk is over.`, {
        reason: "AT_ITEM",
      });
    }

    const way = this.wayOf(direction);
    const taken = Math.min(steps, this.distanceGoing(way));
    if (!direction) return { steps: taken };

    const room = stepsBetween(this.point, this.outline.cornerAhead(this.here, way));
    if (taken <= room) return { direction, steps: taken };
    throw new Refusal(
      "ILLEGAL_MOVE",
      `${steps} steps ${direction} from ${formatPoint(this.point)} would leave the outline, which turns after ${room}.`,
      { reason: "LEAVES_OUTLINE", ...this.point },
    );
  }

  play({ direction, steps }: WalkMove): void {
    this.here = this.outline.advance(this.here, this.wayOf(direction), steps);
    this.score += steps;
  }

  script(): WalkMove[] {
    const route = this.route();
    return route
      .slice(1)
      .map((to, index) => ({ direction: directionBetween(route[index], to), steps: stepsBetween(route[index], to) }));
  }

  draw(): string {
    return drawWalk(this.outline.corners, this.point, this.outline.pointAt(this.item));
  }

  directions(): Direction[] {
    const open = this.finished ? [] : WAYS.map((way) => this.directionGoing(way));
    return Object.values(Direction).filter((direction) => open.includes(direction));
  }

  route(): Point[] {
    return this.pathOf({ steps: this.distance });
  }

  pathOf({ direction, steps }: WalkMove): Point[] {
    return this.outline.path(this.here, this.wayOf(direction), steps);
  }

  private wayOf(direction: Direction | undefined): Way {
    if (!direction) return this.shortestWay();
    const way = WAYS.find((candidate) => this.directionGoing(candidate) === direction);
    if (way) return way;
    throw new Refusal(
      "ILLEGAL_MOVE",
      `The outline does not lead ${direction} from ${formatPoint(this.point)}. Go ${this.directions().join(" or ")}.`,
      { reason: "LEAVES_OUTLINE", ...this.point },
    );
  }

  private shortestWay(): Way {
    return this.distanceGoing(1) <= this.distanceGoing(-1) ? 1 : -1;
  }

  private distanceGoing(way: Way): number {
    return this.outline.distance(this.here, this.item, way);
  }

  private directionGoing(way: Way): Direction {
    return directionBetween(this.point, this.outline.cornerAhead(this.here, way));
  }
}
