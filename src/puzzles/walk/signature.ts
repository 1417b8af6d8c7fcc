import type { Signature } from "../signature";
import type { WalkInput } from "./walk";

export const walkSignature: Signature<WalkInput["rectangle"]> = {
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
  resembles: (rows) => rows.every(isRectangle),
};

function isRectangle(row: readonly number[]): boolean {
  const [left, bottom, right, top] = row;
  return row.length === 4 && left < right && bottom < top;
}
