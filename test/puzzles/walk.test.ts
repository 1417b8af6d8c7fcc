import fc from "fast-check";
import { answerOf } from "../../src/puzzles/answer";
import { Direction } from "../../src/puzzles/walk/geometry";
import { Walk } from "../../src/puzzles/walk/walk";
import { times } from "../support/helpers";
import { refusalOf } from "../support/refusal";
import { runs } from "../support/runs";
import { rectangleLists } from "./arbitraries";
import { obviousOutline } from "./obvious";

const { UP, DOWN, LEFT, RIGHT } = Direction;

function walk(rectangle: number[][], [characterX, characterY] = rectangle[0], [itemX, itemY] = rectangle[0].slice(2)) {
  return new Walk({ rectangle, characterX, characterY, itemX, itemY });
}

/** Enough of them to be packed in boxes several deep, and crowded enough that they often join. */
const crowds = fc.array(
  fc
    .tuple(fc.nat(11), fc.nat(11), fc.constantFrom([1, 9], [9, 1], [2, 6], [6, 2], [3, 3], [1, 1]))
    .map(([x, y, [w, h]]) => [x, y, x + w, y + h]),
  { minLength: 9, maxLength: 70, size: "max" },
);

test.each([
  ["a few", rectangleLists, 1500],
  ["many", fc.noBias(crowds), 150],
])(
  "with %s rectangles, the outline and each step of the shortest way are those found square by square",
  (_, lists, numRuns) => {
    const outcomes = new Set();
    fc.assert(
      fc.property(lists, fc.nat(), fc.nat(), (rectangles, a, b) => {
        const points = obviousOutline(rectangles);
        outcomes.add(typeof points === "string" ? points : "outline");
        if (typeof points === "string") return expect(refusalOf(() => walk(rectangles))).toContain(points);

        const at = (index: number) => points.at(index % points.length);
        const [from, to] = [a % points.length, b % points.length];
        const puzzle = walk(rectangles, at(from), at(to));
        const corners = points.filter((_, index) => at(index - 1).every((n, axis) => n !== at(index + 1)[axis]));
        expect(puzzle.outline.corners).toEqual(corners.map(([x, y]) => ({ x, y })));

        const clockwise = (to - from + points.length) % points.length;
        const distance = Math.min(clockwise, points.length - clockwise);
        expect(answerOf(puzzle)).toBe(distance);
        const position = puzzle.start();
        for (let steps = 1; steps <= distance; steps++) {
          position.play({ steps: 1 });
          expect(Object.values(position.point)).toEqual(at(from + (distance === clockwise ? steps : -steps)));
        }
      }),
      { numRuns: runs(numRuns) },
    );
    expect(outcomes.size).toBe(3);
  },
);

// prettier-ignore
const shapes = {
  notch: [[1, 1, 8, 3], [2, 2, 4, 9], [5, 2, 7, 9]],
  ring: [[1, 1, 3, 9], [7, 1, 9, 9], [1, 1, 9, 3], [1, 7, 9, 9]],
  seam: [[1, 1, 3, 4], [3, 1, 6, 4]],
  corners: [[1, 1, 3, 3], [3, 3, 5, 5]],
  nested: [[1, 1, 9, 9], [2, 2, 3, 3]],
};

test("there is no short cut across a notch or a one-wide rectangle", () => {
  expect(answerOf(walk(shapes.notch, [4, 8], [5, 8]))).toBe(11);
  expect(answerOf(walk([[1, 1, 2, 9]], [1, 5], [2, 5]))).toBe(9);
});

test("rectangles that share a side have no outline along the seam", () => {
  expect(answerOf(walk(shapes.seam, [3, 1], [3, 4]))).toBe(7);
});

test("the largest coordinates and the most rectangles are solved", () => {
  const stairs = times(1000, (index) => [
    10 * index,
    10 * index,
    Math.min(10 * index + 15, 10_000),
    Math.min(10 * index + 15, 10_000),
  ]);
  const puzzle = walk(stairs, [0, 0], [10_000, 10_000]);
  expect([answerOf(puzzle), puzzle.outline.corners.length]).toEqual([20_000, 4000]);
  expect(puzzle.start().draw().length).toBeLessThan(11_000);
});

test("1,000 bars that all cross have an outline round their ends alone", () => {
  const bars = times(500, (index) => 4 * index + 2).flatMap((near) => [
    [0, near, 2002, near + 2],
    [near, 0, near + 2, 2002],
  ]);
  // Each of the 2,000 ends has two outer corners, and an inner one lies on each side of it, shared at the four corners.
  const { corners, length } = walk(bars).outline;
  expect([corners.length, length]).toEqual([4 * 2000 - 4, 4 * 2002 + 4 * 499 * 4]);
});

test("among many rectangles, the first that is apart or inside another is the one named", () => {
  const stairs = times(100, (index) => [9 * index, 9 * index, 9 * index + 12, 9 * index + 12]);
  const broken = stairs.filter((_, index) => index !== 60);
  expect(refusalOf(() => walk(broken))).toContain("Rectangle 61 is apart");
  expect(refusalOf(() => walk(broken.toReversed()))).toContain("Rectangle 40 is apart");

  const containment = (rectangles: number[][]) =>
    walk(rectangles, [0, 0], [0, 1])
      .warnings()
      .find(({ code }) => code === "CONTAINED_RECTANGLE")?.message;
  expect(containment(stairs)).toBeUndefined();
  expect(containment([...stairs, [454, 454, 456, 456], [4, 4, 5, 5]])).toContain("Rectangle 101 is inside rectangle 51"); // prettier-ignore
});

describe("a move", () => {
  const start = () => walk([[1, 1, 5, 7]], [1, 1], [4, 7]).start();

  test("stops at the item, with or without a direction", () => {
    const position = start();
    expect(position.checkMove({ steps: 100 })).toEqual({ steps: 9 });
    position.play({ direction: UP, steps: 6 });
    expect(position.checkMove({ direction: RIGHT, steps: 100 })).toEqual({ direction: RIGHT, steps: 3 });
  });

  test("may lead away from the item", () => {
    const position = start();
    position.play({ direction: RIGHT, steps: 4 });
    expect([position.score, position.distance, position.directions()]).toEqual([4, 7, [UP, LEFT]]);
    expect(position.script()).toEqual([{ direction: UP, steps: 6 }, { direction: LEFT, steps: 1 }]); // prettier-ignore
  });

  test("has a path with each corner turned", () => {
    expect(start().pathOf({ steps: 7 }).map(Object.values)).toEqual([[1, 1], [1, 7], [2, 7]]); // prettier-ignore
    expect(start().pathOf({ steps: 6 }).map(Object.values)).toEqual([[1, 1], [1, 7]]); // prettier-ignore
  });

  test.each([
    [{ direction: DOWN, steps: 1 }, /ILLEGAL_MOVE.*DOWN from \(1, 1\). Go UP or RIGHT/],
    [{ direction: UP, steps: 7 }, /ILLEGAL_MOVE.*turns after 6/],
    [{ steps: 0 }, /BAD_USER_INPUT: steps is 0/],
  ])("is refused when it is %j", (move, refusal) => {
    expect(refusalOf(() => start().checkMove(move))).toMatch(refusal);
  });

  test("is illegal at the item", () => {
    const position = start();
    position.play({ steps: 9 });
    expect(refusalOf(() => position.checkMove({ steps: 1 }))).toMatch(/ILLEGAL_MOVE.*at the item/);
    expect([position.directions(), position.route()]).toEqual([[], [{ x: 4, y: 7 }]]);
  });
});

test.each([
  [walk([[1, 1, 50, 50]]), []],
  [walk([[0, 1, 5, 5]]), ["VALUE_RANGE"]],
  [walk(shapes.seam), ["SHARED_COORDINATE"]],
  [walk(shapes.nested), ["CONTAINED_RECTANGLE"]],
  [walk([[1, 1, 2, 2]], [1, 1], [1, 1]), ["ITEM_AT_START"]],
  [walk(times(5, (i) => [2 * i + 1, 2 * i + 1, 2 * i + 4, 2 * i + 4]), [1, 1], [1, 2]), ["RECTANGLE_COUNT"]], // prettier-ignore
])("warnings name each broken constraint once (%#)", (puzzle, codes) => {
  expect(puzzle.warnings().map(({ code }) => code)).toEqual(codes);
});

test.each([
  [() => walk([], [0, 0], [0, 0]), /BAD_USER_INPUT.*no rectangle/],
  [() => walk([[1, 1, 2]]), /BAD_USER_INPUT: Rectangle 1 has 3 numbers/],
  [() => walk([[1, 1, 1, 5]]), /BAD_USER_INPUT.*no area/],
  [() => walk([[5, 1, 1, 5]]), /BAD_USER_INPUT.*swapped/],
  [() => walk([...shapes.ring, [4, 4, 6, 6]]), /BAD_USER_INPUT: Rectangle 5 is apart/],
  [() => walk(shapes.corners), /BAD_USER_INPUT.*touches itself at \(3, 3\)/],
  [() => walk(shapes.ring, [3, 5], [9, 9]), /BAD_USER_INPUT: The character at \(3, 5\) is off the outer outline/],
  [() => walk(shapes.seam, [1, 1], [3, 2]), /BAD_USER_INPUT: The item at \(3, 2\)/],
  [() => walk([[1, 1, 2, 10_001]]), /LIMIT_EXCEEDED.*0 to 10,000/],
  [() => walk([[-1, 1, 2, 2]]), /LIMIT_EXCEEDED.*0 to 10,000/],
  [() => walk(times(1001, () => [1, 1, 2, 2])), /LIMIT_EXCEEDED.*1,000/],
])("an input with no clear answer is refused, saying where (%#)", (build, refusal) => {
  expect(refusalOf(build)).toMatch(refusal);
});
