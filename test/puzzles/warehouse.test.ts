import fc from "fast-check";
import { answerOf } from "../../src/puzzles/answer";
import { Warehouse } from "../../src/puzzles/warehouse/warehouse";
import { times } from "../support/helpers";
import { refusalOf } from "../support/refusal";
import { runs } from "../support/runs";
import { warehouses } from "./arbitraries";
import { obviousWarehouse } from "./obvious";

const warehouse = (storage: string[], requests: string[] = []) => new Warehouse({ storage, requests });

test("every request does what a flood fill says it should", () => {
  fc.assert(
    fc.property(warehouses, ({ storage, requests }) => {
      const position = warehouse(storage).start();
      for (const [index, request] of requests.entries()) {
        const removed = position.takenBy(request);
        position.play(request);
        const { score } = position;
        const seen = {
          score,
          rows: position.rows(),
          reachable: position.reachable(),
          sealed: position.sealed(),
          removed,
        };
        expect(seen).toEqual(obviousWarehouse(storage, requests.slice(0, index + 1)));
      }
    }),
    { numRuns: runs(300) },
  );
});

test("one request does not dig deeper by its own removals", () => {
  expect(answerOf(warehouse(["KKK", "KKK", "KKK"], ["K"]))).toBe(1);
});

test("a crane's hole gives no access until a path reaches it", () => {
  const position = warehouse(["KKKKK", "TMPUK", "KKKKK"]).start();
  position.play("MM");
  position.play("P");
  expect(position.draw()).toBe("KKKKK\nT#PUK\nKKKKK");
  position.play("T");
  position.play("P");
  expect(position.draw()).toBe("KKKKK\n...UK\nKKKKK");
});

test("options are the requests that would remove something", () => {
  expect(warehouse(["AAA", "ABA", "AAA"]).start().options()).toEqual([
    { request: "A", removes: 8 },
    { request: "AA", removes: 8 },
    { request: "BB", removes: 1 },
  ]);
});

test("lower case and outer spaces are cleaned", () => {
  expect(warehouse([" ab\r", "\tCd "], [" aA ", "b"]).input).toEqual({ storage: ["AB", "CD"], requests: ["AA", "B"] });
});

test.each([
  [["AB", "CD"], [], []],
  [times(50, () => "A".repeat(50)), times(100, () => "A"), []],
  [["AB"], [], ["BOARD_SIZE"]],
  [times(51, () => "AB"), [], ["BOARD_SIZE"]],
  [["A.", ".."], times(101, () => "A"), ["SCRIPT_LENGTH", "EMPTY_PLACES"]],
])("warnings name each broken constraint once (%#)", (storage, requests, codes) => {
  expect(
    warehouse(storage, requests)
      .warnings()
      .map(({ code }) => code),
  ).toEqual(codes);
});

test.each([
  [[], [], /BAD_USER_INPUT.*empty/],
  [[""], [], /BAD_USER_INPUT.*empty/],
  [["AB", "A"], [], /BAD_USER_INPUT: Row 2 .* 1 long, but row 1 is 2 long/],
  [["AB", "A1"], [], /BAD_USER_INPUT: Row 2, column 2 .* "1"/],
  [["A B"], [], /BAD_USER_INPUT: Row 1, column 2 .* " "/],
  [["ß"], [], /BAD_USER_INPUT: Row 1, column 1/],
  [["AB"], ["A", "AB"], /BAD_USER_INPUT: Request 2 is "AB"/],
  [["AB"], ["AAA"], /BAD_USER_INPUT: Request 1/],
  [["AB"], [""], /BAD_USER_INPUT: Request 1/],
  [["A".repeat(201)], [], /LIMIT_EXCEEDED.*columns.*201.*200/],
  [times(201, () => "A"), [], /LIMIT_EXCEEDED.*rows.*201.*200/],
  [["A"], times(10_001, () => "A"), /LIMIT_EXCEEDED.*10,000/],
])("an input with no clear answer is refused, saying where (%#)", (storage, requests, refusal) => {
  expect(refusalOf(() => warehouse(storage, requests))).toMatch(refusal);
});
