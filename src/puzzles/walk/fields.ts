import type { FieldsOf } from "../fields";
import type { WalkMove } from "./position";
import type { WalkPuzzle } from "./types";
import type { Walk } from "./walk";

export const walkFields = {
  puzzle: {
    rectangle: ({ input }) => input.rectangle,
    character: ({ character }) => character,
    item: ({ item }) => item,
    outline: ({ outline }) => outline.corners,
  },
  state: {
    position: (position) => position.point,
    directions: (position) => position.directions(),
    distance: (position) => position.distance,
    route: (position) => position.route(),
  },
  move: {
    steps: ({ steps }) => steps,
    path: (move, before) => before.pathOf(move),
  },
} satisfies FieldsOf<WalkPuzzle, Walk, WalkMove>;
