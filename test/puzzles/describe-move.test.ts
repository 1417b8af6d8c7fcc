import { puzzleKinds } from "../../src/puzzles/catalog";
import { createPuzzle } from "../../src/puzzles/rules";
import { tutorFor } from "../../src/puzzles/tutor";

function tell(input, moves: string[], language: "en" | "ko" = "en") {
  const puzzle = createPuzzle(input);
  return moves.map((move, index) => {
    const before = puzzle.start.after(moves.slice(0, index));
    return tutorFor(puzzle.kind).describeMove({ puzzle, before, after: before.after([move]) }, language);
  });
}

test("a request is told with what it took, and why it took no more", () => {
  expect(tell({ warehouse: { storage: ["AAAA", "ABCA", "ABAA"] } }, ["C", "D", "B", "AA"])).toEqual([
    "Request C sent the forklift, which took 0 containers. 1 stayed, blocked when the request arrived (row 2 column 3).",
    "Request D sent the forklift, which took 0 containers.",
    "Request B sent the forklift, which took 1 container. 1 stayed, blocked when the request arrived (row 2 column 2). " +
      "1 of those is within reach now, but only for a later request.",
    "AA means the crane, which takes every A: 9 containers.",
  ]);
});

test("a sealed hole is told when it is made, when it is no help, and when it opens", () => {
  expect(tell({ warehouse: { storage: ["AAAA", "ABCA", "AAAA"] } }, ["BB", "C", "A"])).toEqual([
    "BB means the crane, which takes every B: 1 container. " +
      "It left 1 sealed hole (row 2 column 2), which the forklift cannot get into.",
    "Request C sent the forklift, which took 0 containers. 1 stayed, blocked when the request arrived (row 2 column 3). " +
      "Touching a sealed hole is not enough.",
    "Request A sent the forklift, which took 10 containers. 1 sealed hole opened to the outside (row 2 column 2).",
  ]);
});

test("a pick is told with what the doll landed on", () => {
  expect(tell({ claw: { board: [[1, 2, 2, 0, 1]] } }, ["1", "2", "4", "3", "5"])).toEqual([
    "Doll 1 went into the basket. It came from column 1, and has nothing under it to match.",
    "Doll 2 went into the basket. It came from column 2, and does not match doll 1 under it.",
    "Column 4 was empty, so nothing went into the basket. It still counts as a move.",
    "Column 3 gave doll 2, which matched the top of the basket. A pair of doll 2 vanished, and counts as 2. Doll 1 is on top now.",
    "Column 5 gave doll 1, which matched the top of the basket. A pair of doll 1 vanished, and counts as 2. The basket is empty now.",
  ]);
});

test("a walk tells both ways round only at the item", () => {
  expect(tell({ example: "walk-3" }, ["RIGHT", "LEFT", "SHORTEST 20"])).toEqual([
    "Walked 1 step right, to (2, 1).",
    "Walked 1 step left, to (1, 1).",
    "Walked 9 steps along the shortest way, to (4, 7). From the start it is 9 steps clockwise and 11 anticlockwise. " +
      "This walk took 2 more than the shorter.",
  ]);
});

test("a walk names the gap that a search over the grid would jump", () => {
  const walk = { rectangle: [[1, 1, 2, 6]], characterX: 1, characterY: 3, itemX: 2, itemY: 3 };
  expect(tell({ walk }, ["SHORTEST 5"])[0]).toMatch(/There is no short cut from \(1, 3\) to \(2, 3\)/);
});

test.each(puzzleKinds)("a %s is told in Korean, with the same numbers and no English", (kind) => {
  const input = { random: { kind, seed: 1 } };
  const moves = createPuzzle(input).start.plannedMoves();
  const numbersIn = (sentence: string) => new Set(sentence.match(/\d+/g));
  const korean = tell(input, moves, "ko");
  expect(korean.map(numbersIn)).toEqual(tell(input, moves).map(numbersIn));
  for (const sentence of korean) expect(sentence).toMatch(/^[^a-z]+다\.$/);
});
