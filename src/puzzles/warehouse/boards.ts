import { listOf } from "../lists";

/** A step along the rows and the columns. */
export type Heading = readonly [number, number];
/** Given the way that a corridor came, these are the ways to try next, the best first. */
export type Course = (heading: Heading) => readonly Heading[];

const RIGHT: Heading = [0, 1];
export const HEADINGS: readonly Heading[] = [RIGHT, [0, -1], [1, 0], [-1, 0]];

export const toAndFro: Course = () => HEADINGS;
export const spiral: Course = ([down, across]) => [
  [down, across],
  [across, -down],
];
/** Turning at every step packs in the longest corridor, with the most bends. */
export const zigzag: Course = ([down, across]) => [
  [across, down],
  [-across, -down],
  [down, across],
];

export function storageOf(height: number, width: number, letterAt: (row: number, column: number) => string): string[] {
  return listOf(height, (row) => listOf(width, (column) => letterAt(row, column)).join(""));
}

/** A square whose letters depend on how far they are from its edge. */
export function rings(side: number, letterAt: (depth: number, row: number, column: number) => string): string[] {
  return storageOf(side, side, (row, column) =>
    letterAt(Math.min(row, column, side - 1 - row, side - 1 - column), row, column),
  );
}

/**
 * A block of C with a corridor of A in it, from a door E in the left wall to a B at its farthest end. The corridor
 * branches where its course is blocked, and never meets itself, so there is one way to each of its cells.
 */
export function corridor(height: number, width: number, course: Course, doorRow = 1): string[] {
  const cells = listOf(height, () => listOf(width, () => "C"));
  const canDig = (row: number, column: number): boolean =>
    Math.min(row, column, height - 1 - row, width - 1 - column) > 0 &&
    cells[row][column] === "C" &&
    HEADINGS.filter(([down, across]) => cells[row + down][column + across] === "A").length === 1;

  let farthest = { row: doorRow, column: 1, distance: 0 };
  const dig = (row: number, column: number, heading: Heading, distance: number): void => {
    cells[row][column] = "A";
    if (distance > farthest.distance) farthest = { row, column, distance };
    for (const [down, across] of course(heading)) {
      if (canDig(row + down, column + across)) dig(row + down, column + across, [down, across], distance + 1);
    }
  };
  dig(doorRow, 1, RIGHT, 0);
  cells[doorRow][0] = "E";
  cells[farthest.row][farthest.column] = "B";
  return cells.map((row) => row.join(""));
}

/** A board facing each of the four ways. */
export function rotationsOf(storage: readonly string[]): (readonly string[])[] {
  const rotations = [storage];
  while (rotations.length < 4) {
    const last = rotations.at(-1)!;
    rotations.push(storageOf(last[0].length, last.length, (row, column) => last.at(-1 - column)![row]));
  }
  return rotations;
}
