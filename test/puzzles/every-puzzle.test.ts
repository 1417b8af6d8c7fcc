import { answerOf } from "../../src/puzzles/answer";
import { catalog } from "../../src/puzzles/catalog";
import { PuzzleSize, Random } from "../../src/puzzles/random";
import { sourceOf } from "../../src/puzzles/source";
import { times } from "../support/helpers";
import { playRandomGames } from "./random-games";

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

describe.each(Object.values(catalog))("$kind", (descriptor) => {
  const generated = times(30, (seed) =>
    descriptor.generate(new Random(seed), { size: PuzzleSize.SMALL, scripted: true }),
  );
  const puzzles = [...descriptor.examples, ...generated].map((input) => descriptor.create(input));

  test("an input survives JSON, its schema and a second cleaning", () => {
    for (const { input } of puzzles)
      expect(descriptor.create(descriptor.inputSchema(throughJson(input))).input).toEqual(input);
  });

  test("its source is its arguments as JSON", () => {
    for (const puzzle of puzzles) expect(JSON.parse(`[${sourceOf(puzzle)}]`)).toEqual(Object.values(puzzle.input));
  });

  test("its script is legal move by move, survives JSON and ends at the answer", () => {
    for (const puzzle of puzzles) {
      const position = puzzle.start();
      const script = position.script(0);
      for (const [index, move] of script.entries()) {
        expect(position.script(index)).toEqual(script.slice(index));
        expect(puzzle.checkMove(descriptor.moveSchema(throughJson(move)), () => position)).toEqual(move);
        position.play(move);
      }
      expect([position.score, position.script(script.length)]).toEqual([answerOf(puzzle), []]);
    }
  });

  test("playing on a copy leaves the original and the puzzle as they were", () => {
    for (const puzzle of puzzles) {
      const atStart = puzzle.start().draw();
      let position = puzzle.start();
      for (const move of position.script(0)) {
        const before = [position.draw(), position.score];
        const [copy, twin] = [position.copy(), position.copy()];
        copy.play(move);
        twin.play(move);
        expect([position.draw(), position.score]).toEqual(before);
        expect(twin.draw()).toBe(copy.draw());
        position = copy;
      }
      expect([puzzle.start().draw(), position.score]).toEqual([atStart, answerOf(puzzle)]);
    }
  });
});

playRandomGames([1]);

test.each([
  ["WAREHOUSE", "4 × 5, 3 requests", "4 × 5, 요청 3개"],
  ["CLAW", "5 × 5, 8 moves", "5 × 5, 뽑기 8번"],
  ["WALK", "4 rectangles", "직사각형 4개"],
])("the size of the first %s example is told in each language", (kind, en, ko) => {
  const { describeSize, examples } = catalog[kind];
  expect([describeSize(examples[0], "en"), describeSize(examples[0], "ko")]).toEqual([en, ko]);
});
