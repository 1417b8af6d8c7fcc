import fc from "fast-check";

function grid<Value>(value: fc.Arbitrary<Value>) {
  const side = fc.integer({ min: 1, max: 7 });
  const exactly = <Item>(item: fc.Arbitrary<Item>, length: number) =>
    fc.array(item, { minLength: length, maxLength: length });
  return fc.tuple(side, side).chain(([height, width]) => exactly(exactly(value, width), height));
}

export const warehouses = fc.record({
  storage: grid(fc.constantFrom(..."AAABBCZ.")).map((rows) => rows.map((row) => row.join(""))),
  requests: fc.array(fc.constantFrom("A", "B", "C", "Z", "Q", "BB", "CC", "ZZ")),
});

export const claws = grid(fc.nat(3)).chain((board) =>
  fc.record({
    board: fc.constant(board),
    moves: fc.array(fc.integer({ min: 1, max: board[0].length }), { maxLength: 40, size: "max" }),
  }),
);

/** Small enough that they often share sides, touch at corners and enclose holes. */
export const rectangleLists = fc.array(
  fc
    .tuple(fc.nat(5), fc.nat(5), fc.constantFrom([1, 1], [1, 4], [4, 1], [1, 6], [6, 1], [2, 3], [3, 2]))
    .map(([x, y, [w, h]]) => [x, y, x + w, y + h]),
  { minLength: 1, maxLength: 7 },
);
