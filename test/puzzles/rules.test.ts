import { inspect } from "node:util";
import { puzzleKinds } from "../../src/puzzles/catalog";
import { createPuzzle } from "../../src/puzzles/rules";
import { libraryErrorOf } from "../support/refusal";

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Changes every list and object that it can reach. */
function spoil(value: unknown) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    spoil(member);
    Reflect.set(value, key, 9);
  }
  if (Array.isArray(value)) value.push(9);
}

test("a puzzle is solved and played with no server", () => {
  const puzzle = createPuzzle({ example: "claw-1" });
  const state = puzzle.start.after(["1", "5"]);
  expect([puzzle.answer, state.basket, puzzle.start.lastMove]).toEqual([4, [4, 3], null]);
  expect(state.lastMove).toEqual({ column: 5, doll: 3, row: 2, popped: false });
  expect(state.after([])).toBe(state);
});

test("an empty column takes no doll, but uses up a scripted move", () => {
  const { start } = createPuzzle({ claw: { board: [[0, 1]], moves: [2, 2] } });
  expect(start.after(["1"])).toMatchObject({ board: [[0, 1]], moveCount: 1, scriptLeft: 1, playedMoves: ["1"] });
});

describe.each(puzzleKinds)("a %s", (kind) => {
  const generate = () => createPuzzle({ random: { kind, seed: 7 } });

  test("never changes, whatever is done to what it gave", () => {
    const puzzle = generate();
    const moves = puzzle.start.plannedMoves().slice(0, 2);
    const state = puzzle.start.after(moves);
    const read = () => [puzzle, state, state.plannedMoves(), "plan" in state && state.plan()];
    const before = throughJson(read());
    spoil([moves, ...read()]);
    state.after(state.plannedMoves());
    expect(throughJson(read())).toEqual(before);
  });

  test("is made again from its kind and source, whatever else a query selected", () => {
    const puzzle = generate();
    const selected = { __typename: "Puzzle", kind, source: puzzle.source, answer: 0 };
    expect(throughJson(createPuzzle(selected))).toEqual(throughJson(puzzle));
    expect(createPuzzle(puzzle).source).toBe(puzzle.source);
  });

  test("gives its fields to a spread, a structured clone and the console", () => {
    const { start } = generate();
    expect(Object.keys({ ...start })).toEqual(expect.arrayContaining(["kind", "score", "legalMoves", "lastMove"]));
    expect(structuredClone(start)).toEqual({ ...start });
    expect(inspect(generate())).toMatch(/moveCount: 0,.*answer: \d+,/s);
  });
});

test.each([
  { warehouse: { storage: ["AB", "BA"], requests: ["A"] } },
  { claw: { board: [[1, 1]], moves: [1, 2] } },
  { walk: { rectangle: [[1, 1, 5, 7]], characterX: 1, characterY: 1, itemX: 4, itemY: 7 } },
])("a puzzle does not change with its input: %j", (input) => {
  const expected = throughJson(createPuzzle(throughJson(input)));
  const puzzle = createPuzzle(input);
  spoil(input);
  expect(throughJson(puzzle)).toEqual(expected);
});

test("what is undefined counts as left out, and with no seed each puzzle differs", () => {
  expect(createPuzzle({ example: undefined, claw: { board: [[1]], moves: undefined } }).source).toBe("[[1]], []");
  const sourceOf = (options: object) => createPuzzle({ random: { kind: "CLAW", ...options } }).source;
  expect(sourceOf({ seed: 1, size: undefined, scripted: undefined })).toBe(sourceOf({ seed: 1 }));
  expect(sourceOf({ seed: null })).not.toBe(sourceOf({}));
});

const ONE_KEY = /^Give a puzzle by exactly one key: "example", "random", "warehouse", "claw", "walk" or "source"/;

test.each([
  [undefined, '"input" is missing.'],
  ["claw-1", '"input" is "claw-1", and should be an object in braces.'],
  [{}, ONE_KEY],
  [{ board: [[1]] }, ONE_KEY],
  [{ kind: "CLAW" }, ONE_KEY],
  [{ example: "claw-1", claw: { board: [[1]] } }, ONE_KEY],
  [{ example: "claw-1", kind: "CLAW", source: "[[1]], []" }, ONE_KEY],
  [{ text: "[[1]], [1]" }, /^Only the API reads pasted "text"/],
  [{ example: null }, '"example" is null, and should be text in double quotes.'],
  [{ random: { kind: "claw" } }, '"kind" of "random" is "claw", and should be "WAREHOUSE", "CLAW" or "WALK".'],
  [{ random: { kind: "CLAW", seed: 0.5 } }, '"seed" of "random" is 0.5, and should be a whole number.'],
  [{ random: { kind: "CLAW", seed: 1n } }, '"seed" of "random" is a bigint, and should be a whole number.'],
  [{ random: { kind: "CLAW", seed: 2 ** 31 } }, /is 2147483648, and should be at most 2,147,483,647/],
  [{ random: { kind: "CLAW", seed: -(2 ** 32) } }, /should be at least -2,147,483,648/],
  [{ random: { kind: "CLAW", scripted: "no" } }, '"scripted" of "random" is "no", and should be true or false.'],
  [{ claw: { board: [[1]], move: [1] } }, '"claw" has the key "move", which does not belong there.'],
  [{ claw: { board: [[1, "2"]] } }, 'Item 2 of item 1 of "board" of "claw" is "2", and should be a whole number.'],
  [{ claw: { board: [[NaN]] } }, /is NaN, and should be a whole number/],
  [{ claw: { board: new Array(2 ** 30) } }, 'Item 1 of "board" of "claw" is missing.'],
  [{ claw: { board: [[1]], moves: null } }, '"moves" of "claw" is null, and should be a list in square brackets.'],
  [{ warehouse: { storage: [["A"]] } }, /^Item 1 of "storage" of "warehouse" is a list, and should be text/],
  [{ walk: { rectangle: [[1, 1, 5, 7]] } }, '"characterX" of "walk" is missing.'],
  [{ source: "[[1]], []" }, '"kind" is missing.'],
  [{ kind: "WALK", source: "[[1]], []" }, /^"source" is not that of a WALK puzzle. A walk needs/],
  [{ kind: "CLAW", source: "[[1], []" }, /^"source" is not that of a CLAW puzzle/],
  [{ kind: "CLAW", source: '["A"], []' }, /^Item 1 of "board" of "source" is "A"/],
])("input %# from plain JavaScript is refused with its cause", (input, message) => {
  expect(libraryErrorOf(() => createPuzzle(input))).toEqual({
    code: "BAD_USER_INPUT",
    message: typeof message === "string" ? message : expect.stringMatching(message),
  });
});

test.each([
  [undefined, '"moves" is missing.'],
  ["15", '"moves" is "15", and should be a list in square brackets.'],
  [[1], 'Item 1 of "moves" is 1, and should be text in double quotes.'],
])("after(%j) is refused with its cause", (moves, message) => {
  const { start } = createPuzzle({ example: "claw-1" });
  expect(libraryErrorOf(() => start.after(moves))).toEqual({ code: "BAD_USER_INPUT", message });
});

test("the longest game can be played a move at a time", () => {
  let state = createPuzzle({ example: "walk-3" }).start;
  for (let moves = 0; moves < 20_000; moves++) state = state.after([moves % 2 ? "LEFT" : "RIGHT"]);
  expect([state.score, state.playedMoves.length, state.lastMove.path.at(-1)]).toEqual([20_000, 20_000, { x: 1, y: 1 }]);
});
