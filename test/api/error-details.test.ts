import { sharedServer } from "../support/shared-server";

const { api } = sharedServer();
const walk = (rectangle: number[][], characterX = 1) => ({
  walk: { rectangle, characterX, characterY: 1, itemX: 1, itemY: 2 },
});

// prettier-ignore
test.each([
  [{ warehouse: { storage: ["AB", "A"] } }, { reason: "RAGGED_ROWS", row: 2 }],
  [{ claw: { board: [] } }, { reason: "EMPTY_BOARD" }],
  [{ warehouse: { storage: ["AB", "A?"] } }, { reason: "BAD_CELL", row: 2, column: 2 }],
  [{ claw: { board: [[1, -1]] } }, { reason: "BAD_CELL", row: 1, column: 2 }],
  [{ warehouse: { storage: ["A"], requests: ["A", "AB"] } }, { reason: "BAD_MOVE", move: 2 }],
  [{ claw: { board: [[1]], moves: [1, 1, 2] } }, { reason: "BAD_MOVE", move: 3 }],
  [walk([[1, 1, 3, 3], [5, 1, 2, 2]]), { reason: "BAD_RECTANGLE", rectangle: 2 }],
  [walk([[1, 1, 3, 3], [5, 5, 6, 6]]), { reason: "RECTANGLES_APART", rectangle: 2 }],
  [walk([[1, 1, 3, 3], [3, 3, 6, 6]]), { reason: "OUTLINE_TOUCHES", x: 3, y: 3 }],
  [walk([[1, 1, 3, 3]], 9), { reason: "OFF_OUTLINE", x: 9, y: 1 }],
  [{ warehouse: { storage: ["A".repeat(201)] } }, { limit: 200 }],
])("the refusal of %j says what and where: %j", async (puzzle, details) => {
  expect(await api.refused("solve", { puzzle })).toMatchObject(details);
});

test.each([
  [["UP", "LEFT"], { reason: "LEAVES_OUTLINE", x: 1, y: 2, move: 2 }],
  [["SHORTEST 99", "UP"], { reason: "AT_ITEM", move: 2 }],
  [["SIDEWAYS"], { reason: "BAD_MOVE", move: 1 }],
])("the refusal of the moves %j says what and where: %j", async (moves, details) => {
  const sessionId = await api.create({ example: "walk-3" });
  expect(await api.refused("play", { sessionId, moves })).toMatchObject(details);
});
