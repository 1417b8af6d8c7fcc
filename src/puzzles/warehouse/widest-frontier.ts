import { storageOf } from "./boards";

/** The left half, up to the middle column. It was found by simulated annealing, so a slightly wider one may exist. */
const LEFT_HALF = `
########################E
#####B...B###B.B#B.B###..
####B.#...B#B...B...B###.
###B.......B...#.....B##.
##B.B.#.#.B..#..##.##.B#.
#B...##.##.............#.
#.#.#...#.#...##..#...#..
#.........#B...#.#...#.#.
#...##..#..##.#..#B.B#...
#B...#.#.#...#..###B.B##.
##B.#.....##.....#B...B#.
###B...#.###.###..#..#.#.
####B...#....#B.#..#...#.
###B.B.B#.#.#B..##...#.#.
##B.....#.#.#.......#.#..
#B...#.#..#.#B..##.....#.
#......#..#..##....##.#..
#B..#.#..#.#...#.#...#...
##B.#...#...#...#...#.#.#
#B.#....##...#..#B.B#.#..
#....##.......#..#B##....
#B.....##..#.B##.#####.##
##B...B.....B###..####.##
###B.B.B...B.B###..#.#.##
####B...B.B...B##....#.#.
###B.....B...#.B####...#.
##B.B#..........B#.......
#B...#.#.#.#.#.B.B#.#..#.
#...#..##.#...##..#.#..##
#.......#..........#....#
#..#.##...####.#..#..####
#B.....##..#...#.#.....##
##B.#.B.B#..#...#.###....
###B.B...B#.#B.#......###
##B...#...#..#B#..#######
#B...#.....#..#..#.B#B###
#......##.##....#...B.B##
#B.#.#..##...###...#...B#
##B...#.##....#.....#...B
###B.B#.#..#...#.##......
##B...#...#.#...#...##..B
#B.#..#.##...##....#.B.B#
#....#...##...B#..#...B##
#B.#...#.......B#..#.#.B#
##B.#.#.##..#.B.#.......B
#B.......#...B..#.#.#..B#
##B.....B...B.....#...B##
###B...B#B.B#B...#...B###
####B.B###B###B...B.B####
#########################`
  .trim()
  .replaceAll("#", "C")
  .replaceAll(".", "A")
  .split("\n");
const MIDDLE = LEFT_HALF[0].length - 1;

/**
 * A block of C with corridors of A that branch from a door E, so that 377 cells are at one distance from it, and each B
 * lies beyond some of those. A breadth-first search holds them all at once, where an open floor gives it about 50.
 */
export const widestFrontier = storageOf(
  LEFT_HALF.length,
  2 * MIDDLE + 1,
  (row, column) => LEFT_HALF[row][MIDDLE - Math.abs(MIDDLE - column)],
);
