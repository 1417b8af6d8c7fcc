import type { graphql } from "../../api/graphql";

export type Direction = ReturnType<typeof graphql.scalar<"Direction">>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A straight stretch. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

const ARROWS = { UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→", SHORTEST: "★" };

export function legBetween(from: Point, to: Point): Leg {
  const steps = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  if (from.x === to.x) return { direction: to.y > from.y ? "UP" : "DOWN", steps };
  return { direction: to.x > from.x ? "RIGHT" : "LEFT", steps };
}

export function legsOf(route: readonly Point[]): Leg[] {
  return route.slice(1).map((corner, index) => legBetween(route[index], corner));
}

export function writeMove({ direction, steps }: Leg): string {
  return steps === 1 ? direction : `${direction} ${steps}`;
}

/** Another client may have played `SHORTEST`, which the page never does. */
export function readMove(move: string): { direction: Direction | "SHORTEST"; steps: number } {
  const [direction, steps = 1] = move.split(" ");
  return { direction: direction as Direction | "SHORTEST", steps: Number(steps) };
}

export function formatMove(move: string): string {
  const { direction, steps } = readMove(move);
  return `${ARROWS[direction]} ${steps}`;
}

export function formatPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

/** The outline never touches itself, so the nearest corner straight ahead ends the side that is being walked. */
export function stepsToCorner(outline: readonly Point[], from: Point, direction: Direction): number {
  const ahead = outline
    .filter(({ x, y }) => (x === from.x) !== (y === from.y))
    .map((corner) => legBetween(from, corner))
    .filter((leg) => leg.direction === direction);
  return ahead.length > 0 ? Math.min(...ahead.map(({ steps }) => steps)) : 1;
}
