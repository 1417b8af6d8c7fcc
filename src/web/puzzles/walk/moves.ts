import type { Direction, Point, WalkPuzzle } from "../../../puzzles/rules";
import { directionBetween, stepsBetween } from "../../../puzzles/walk/geometry";
import { Outline, type Way } from "../../../puzzles/walk/outline";

const ARROWS = { UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→", SHORTEST: "★" };
const WAYS: readonly Way[] = [1, -1];

/** Another client may have played `SHORTEST`, which the page never does. */
function readMove(move: string): { direction: keyof typeof ARROWS; steps: number } {
  const [direction, steps = 1] = move.split(" ");
  return { direction: direction as keyof typeof ARROWS, steps: Number(steps) };
}

export function formatMove(move: string): string {
  const { direction, steps } = readMove(move);
  return `${ARROWS[direction]} ${steps}`;
}

/** The way round that a direction leads, if the outline leads there at all. */
function wayOf(outline: Outline, offset: number, direction: string): Way | undefined {
  const here = outline.pointAt(offset);
  return WAYS.find((way) => `${directionBetween(here, outline.cornerAhead(offset, way))}` === direction);
}

export function runToCorner(puzzle: WalkPuzzle, from: Point, direction: Direction): string {
  const outline = new Outline(puzzle.outline);
  const here = outline.offsetOf(from)!;
  const way = wayOf(outline, here, direction);
  return way ? `${direction} ${stepsBetween(from, outline.cornerAhead(here, way))}` : direction;
}

/** All of the outline that the character has been on. It is less than a lap, since a walk ends at the item. */
export function trailOf(puzzle: WalkPuzzle, playedMoves: readonly string[]): Point[] {
  const outline = new Outline(puzzle.outline);
  const [start, item] = [outline.offsetOf(puzzle.character)!, outline.offsetOf(puzzle.item)!];
  let [clockwise, least, most] = [0, 0, 0];
  for (const { direction, steps } of playedMoves.map(readMove)) {
    const here = outline.advance(start, 1, clockwise);
    const shortest = outline.distance(here, item, 1) <= outline.distance(here, item, -1) ? 1 : -1;
    clockwise += (wayOf(outline, here, direction) ?? shortest) * steps;
    [least, most] = [Math.min(least, clockwise), Math.max(most, clockwise)];
  }
  return outline.path(outline.advance(start, 1, least), 1, most - least);
}
