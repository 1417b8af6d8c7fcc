import fc from "fast-check";
import { Claw } from "../../src/puzzles/claw/claw";
import { times } from "../support/helpers";
import { refusalOf } from "../support/refusal";
import { claws } from "./arbitraries";
import { obviousClaw } from "./obvious";

const claw = (board: number[][], moves: number[] = []) => new Claw({ board, moves });
const square = (side: number, doll = 1) => times(side, () => times(side, () => doll));

test("every pick does what scanning the column says it should", () => {
  fc.assert(
    fc.property(claws, ({ board, moves }) => {
      const position = claw(board).start();
      for (const [index, move] of moves.entries()) {
        position.play(move);
        const seen = { score: position.score, board: position.board(), basket: position.basket() };
        expect(seen).toEqual(obviousClaw(board, moves.slice(0, index + 1)));
      }
    }),
  );
});

test("dolls over a gap are picked from the top down, and then the column is empty", () => {
  const position = claw([[7], [0], [7]]).start();
  const picks = times(3, () => {
    const pick = position.pick(1);
    position.play(1);
    return pick;
  });
  expect(picks).toEqual([
    { doll: 7, row: 1, popped: false },
    { doll: 7, row: 3, popped: true },
    { doll: null, row: null, popped: false },
  ]);
  expect([position.score, position.finished, position.tops()]).toEqual([2, true, [null]]);
});

test("the drawing lines up columns of any width", () => {
  const position = claw([[0, 3], [100, 25]]).start(); // prettier-ignore
  position.play(2);
  expect(position.draw()).toBe("  1   2\n-------\n  .   .\n100  25\nbasket: 3");
});

test.each([
  [square(5, 100), times(1000, () => 1), []],
  [square(30, 0), [], []],
  [square(4), [], ["BOARD_SIZE"]],
  [square(31), [], ["BOARD_SIZE"]],
  [square(6).slice(1), [], ["BOARD_SIZE"]],
  [square(5, 101), times(1001, () => 1), ["SCRIPT_LENGTH", "VALUE_RANGE"]],
  [square(5).with(4, [1, 1, 0, 1, 0]), [], ["FLOATING_DOLLS"]],
])("warnings name each broken constraint once (%#)", (board, moves, codes) => {
  expect(
    claw(board, moves)
      .warnings()
      .map(({ code }) => code),
  ).toEqual(codes);
});

test.each([
  [[], [], /BAD_USER_INPUT.*empty/],
  [[[1, 2], [1]], [], /BAD_USER_INPUT: Row 2/],
  [[[1, -2]], [], /BAD_USER_INPUT: Row 1, column 2 of board is -2/],
  [square(5), [1, 6], /BAD_USER_INPUT: Move 2 names column 6.* 1 to 5/],
  [square(5), [0], /BAD_USER_INPUT: Move 1 names column 0/],
  [square(201), [], /LIMIT_EXCEEDED.*200/],
  [square(5), times(10_001, () => 1), /LIMIT_EXCEEDED.*10,000/],
])("an input with no clear answer is refused, saying where (%#)", (board, moves, refusal) => {
  expect(refusalOf(() => claw(board, moves))).toMatch(refusal);
});
