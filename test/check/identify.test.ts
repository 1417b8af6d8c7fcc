import { identify } from "../../src/check/identify";
import { catalog } from "../../src/puzzles/catalog";

const declared = (lists) => lists.map((parameters) => ({ parameters }));
const named = (list: string) => list.split(" ").map((name) => ({ name }));
const optional = (list: string) => list.split(" ").map((name) => ({ name, optional: true }));
const shaped = (...shapes: string[]) => shapes.map((shape) => ({ shape }));

test.each([
  ["the original names", [named("board moves")], "CLAW", 0, true],
  ["other spellings", [named("Storage_1 request")], "WAREHOUSE", 0, true],
  ["one known name", [named("storage orders")], "WAREHOUSE", 0, false],
  ["their number alone", [named("a b c d e")], "WALK", 0, true],
  ["an extra one that is optional", [[...named("board moves"), { name: "debug", optional: true }]], "CLAW", 0, true],
  ["known names, though five as in a walk", [[...named("board moves"), ...optional("a b c")]], "CLAW", 0, true],
  ["types, past a helper of the same name", [shaped("number"), shaped("strings", "strings")], "WAREHOUSE", 1, true],
])("the puzzle is told by the parameters: %s", (_, solutions, kind, index, certain) => {
  expect(identify(declared(solutions))).toMatchObject({ descriptor: { kind }, index, certain });
});

test.each([
  [[named("a b")], /--puzzle/],
  [[named("board requests")], /--puzzle/],
  [[[{ name: "args", rest: true }]], /--puzzle/],
  [[named("numbers")], /right parameters.*solution\(board: rows of numbers, moves: numbers\)/],
  [[], /No function called solution/],
])("%j is refused", (solutions, message) => {
  expect(() => identify(declared(solutions))).toThrow(message);
});

test("naming the puzzle settles a doubt, but not a misfit", () => {
  expect(identify(declared([named("a b")]), { descriptor: catalog.CLAW }).descriptor).toBe(catalog.CLAW);
  expect(() => identify(declared([shaped("strings", "strings")]), { descriptor: catalog.CLAW })).toThrow(
    /right parameters/,
  );
});
