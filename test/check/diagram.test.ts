import { createPuzzle } from "../../src/puzzles/rules";
import { drawDiagram } from "../../src/puzzles/walk/diagram";

function diagramOf(source: string) {
  const puzzle = createPuzzle({ kind: "WALK", source });
  return drawDiagram(puzzle, puzzle.start, "en");
}

test("a walk's diagram has axes, and marks a hole", () => {
  expect(diagramOf("[[7,8,12,9],[7,10,12,11],[7,8,9,11],[11,8,12,11]], 7, 8, 12, 10")).toBe(` y
11  +---------+
    |         |
10  |   ##### *
    |   ##### |
 9  |   ##### |
    |         |
 8  @---------+

          1 1 1
    7 8 9 0 1 2  x
@ character (7, 8), * item (12, 10)
# is a hole. Only the outer outline is walked, and never the edge of a hole.`);
});

test("a notch is no hole, and a walk that is scaled down keeps its plain drawing", () => {
  expect(diagramOf("[[1,1,8,4],[2,2,4,7],[5,3,7,8]], 1, 1, 8, 4")).not.toContain("#");
  expect(diagramOf("[[0,0,9000,9000]], 0, 0, 9000, 9000")).toMatch(/^\+-.*scaled down$/s);
});
