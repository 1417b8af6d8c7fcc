import { badInput } from "../../refusal";
import type { Puzzle } from "../puzzle";
import { type Warning, warningsFrom } from "../warnings";
import { type Box, packInBoxes } from "./boxes";
import { contains, formatPoint, type Point, type Rectangle } from "./geometry";
import { Outline } from "./outline";
import { type WalkMove, WalkPosition } from "./position";
import { checkJoined, readRectangles } from "./read-rectangles";
import { traceOutline } from "./trace-outline";

export interface WalkInput {
  readonly rectangle: readonly (readonly number[])[];
  readonly characterX: number;
  readonly characterY: number;
  readonly itemX: number;
  readonly itemY: number;
}

export class Walk implements Puzzle<WalkInput, WalkMove> {
  readonly kind = "WALK";
  readonly input: WalkInput;
  readonly size: number;
  readonly outline: Outline;
  readonly character: Point;
  readonly item: Point;
  private readonly rectangles: readonly Rectangle[];
  private readonly initial: WalkPosition;

  constructor({ rectangle, characterX, characterY, itemX, itemY }: WalkInput) {
    this.input = { rectangle, characterX, characterY, itemX, itemY };
    this.character = { x: characterX, y: characterY };
    this.item = { x: itemX, y: itemY };
    this.rectangles = readRectangles(rectangle);
    const boxes = packInBoxes(this.rectangles);
    checkJoined(this.rectangles, boxes);
    this.outline = new Outline(traceOutline(this.rectangles, boxes));
    this.size = 4 * rectangle.length + 2 * this.outline.corners.length;

    const here = this.locate("character", this.character);
    this.initial = new WalkPosition(this.outline, this.locate("item", this.item), here);
  }

  warnings(): Warning[] {
    const { rectangle } = this.input;
    const outOfRange = rectangle.flat().find((coordinate) => coordinate < 1 || coordinate > 50);
    return warningsFrom({
      RECTANGLE_COUNT:
        rectangle.length > 4 && `There are ${rectangle.length} rectangles. The original problem has at most 4.`,
      VALUE_RANGE: outOfRange !== undefined && `A coordinate is ${outOfRange}. The original problem has 1 to 50.`,
      SHARED_COORDINATE: describeSharedCoordinate(this.rectangles),
      CONTAINED_RECTANGLE: describeContainment(this.rectangles),
      ITEM_AT_START: this.initial.finished && "The character starts at the item. In the original problem they differ.",
    });
  }

  start(): WalkPosition {
    return this.initial.copy();
  }

  checkMove(move: WalkMove, position: () => WalkPosition): WalkMove {
    return position().checkMove(move);
  }

  private locate(name: string, point: Point): number {
    const offset = this.outline.offsetOf(point);
    if (offset !== undefined) return offset;
    throw badInput(
      `The ${name} at ${formatPoint(point)} is off the outer outline. ` +
        `It must be on it, as ${formatPoint(this.outline.corners[0])} is.`,
      { reason: "OFF_OUTLINE", ...point },
    );
  }
}

function describeSharedCoordinate(rectangles: readonly Rectangle[]): string | undefined {
  const owners = new Map<string, number>();
  for (const [index, { left, bottom, right, top }] of rectangles.entries()) {
    for (const line of [`x = ${left}`, `x = ${right}`, `y = ${bottom}`, `y = ${top}`]) {
      const owner = owners.get(line);
      if (owner) return `Rectangles ${owner} and ${index + 1} share ${line}. In the original problem no two do.`;
      owners.set(line, index + 1);
    }
  }
  return undefined;
}

function describeContainment(rectangles: readonly Rectangle[]): string | undefined {
  const boxes = packInBoxes(rectangles);
  const inner = rectangles.findIndex((rectangle) => isInsideAnother(rectangle, boxes));
  if (inner === -1) return undefined;
  const outer = rectangles.findIndex((other, index) => index !== inner && contains(other, rectangles[inner]));
  return `Rectangle ${inner + 1} is inside rectangle ${outer + 1}. In the original problem none is.`;
}

function isInsideAnother(inner: Rectangle, boxes: readonly Box[]): boolean {
  return boxes.some(
    (box) => box !== inner && contains(box, inner) && (!box.parts || isInsideAnother(inner, box.parts)),
  );
}
