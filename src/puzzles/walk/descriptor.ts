import type { Descriptor } from "../puzzle";
import { integer, list, object, oneOf, optional } from "../schema";
import { counted, formatCount } from "../words";
import { walkFields } from "./fields";
import { generateWalk } from "./generate";
import { Direction } from "./geometry";
import type { WalkMove, WalkPosition } from "./position";
import { Walk, type WalkInput } from "./walk";

const RULES = `A character walks on the outer outline of overlapping rectangles to an item. In the drawing @ is the character and * is the item. UP raises y, and RIGHT raises x.
A move goes straight in one direction, and the whole stretch must lie on the outline. Stretches of outline one unit apart are not joined. A move stops early at the item.
The score is the number of steps walked. Aim to reach the item with the lowest score. Play is finished at the item.
Write a move as UP, DOWN, LEFT or RIGHT for one step, or with a number for more, such as "UP 3". "SHORTEST" and "SHORTEST 3" follow the shortest way, which is clockwise when both ways are equal.`;

/** Programmers lesson 87694, 아이템 줍기. */
export const walk: Descriptor<WalkInput, WalkMove> = {
  kind: "WALK",
  rules: RULES,
  // prettier-ignore
  examples: [
    { rectangle: [[1, 1, 7, 4], [3, 2, 5, 5], [4, 3, 6, 9], [2, 6, 8, 8]], characterX: 1, characterY: 3, itemX: 7, itemY: 8 },
    { rectangle: [[1, 1, 8, 4], [2, 2, 4, 9], [3, 6, 9, 8], [6, 3, 7, 7]], characterX: 9, characterY: 7, itemX: 6, itemY: 1 },
    { rectangle: [[1, 1, 5, 7]], characterX: 1, characterY: 1, itemX: 4, itemY: 7 },
    { rectangle: [[2, 1, 7, 5], [6, 4, 10, 10]], characterX: 3, characterY: 1, itemX: 7, itemY: 10 },
    { rectangle: [[2, 2, 5, 5], [1, 3, 6, 4], [3, 1, 4, 6]], characterX: 1, characterY: 4, itemX: 6, itemY: 3 },
  ],

  inputSchema: object<WalkInput>({
    rectangle: list(list(integer)),
    characterX: integer,
    characterY: integer,
    itemX: integer,
    itemY: integer,
  }),
  signature: {
    parameters: [
      { name: "rectangle", shape: "rows of numbers", aliases: ["rectangles", "rect", "rects"] },
      {
        name: "characterX",
        shape: "number",
        aliases: ["charx", "cx", "startx", "sx", "fromx", "캐릭터x", "출발x", "시작x"],
      },
      {
        name: "characterY",
        shape: "number",
        aliases: ["chary", "cy", "starty", "sy", "fromy", "캐릭터y", "출발y", "시작y"],
      },
      { name: "itemX", shape: "number", aliases: ["ix", "endx", "ex", "tox", "아이템x", "도착x"] },
      { name: "itemY", shape: "number", aliases: ["iy", "endy", "ey", "toy", "아이템y", "도착y"] },
    ],
    needs:
      "A walk needs rectangles and four coordinates (characterX, characterY, itemX, itemY), as in [[1,1,5,7]], 1, 1, 4, 7.",
    resembles: (rows: WalkInput["rectangle"]) => rows.every(isRectangle),
  },
  create: (input) => new Walk(input),
  generate: generateWalk,
  describeSize: ({ rectangle: { length } }, language) =>
    ({ en: counted(length, "rectangle"), ko: `직사각형 ${formatCount(length)}개` })[language],

  mutation: "stepWalk",
  moveSchema: object<WalkMove>({ direction: optional(oneOf(Object.values(Direction))), steps: integer }),
  readMove(text) {
    const [, way, steps = 1] = /^(UP|DOWN|LEFT|RIGHT|SHORTEST)(?:\s+(\d{1,10}))?$/.exec(text) ?? [];
    if (!way || Number(steps) >= 2 ** 31) return undefined;
    return way === "SHORTEST" ? { steps: Number(steps) } : { direction: way as Direction, steps: Number(steps) };
  },
  writeMove: ({ direction = "SHORTEST", steps }) => (steps === 1 ? direction : `${direction} ${steps}`),
  notation: 'Write UP, DOWN, LEFT, RIGHT or SHORTEST, and a number for more than one step, such as "UP 3".',
  legalMoves: (position: WalkPosition) => position.directions().map((direction) => ({ direction, steps: 1 })),

  fields: walkFields,
};

function isRectangle(row: readonly number[]): boolean {
  const [left, bottom, right, top] = row;
  return row.length === 4 && left < right && bottom < top;
}
