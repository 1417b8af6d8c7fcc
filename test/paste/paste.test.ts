import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { answerOf } from "../../src/puzzles/answer";
import { catalog } from "../../src/puzzles/catalog";
import { examples } from "../../src/puzzles/examples";
import { readPasted } from "../../src/paste/read-pasted";
import type { Puzzle } from "../../src/puzzles/puzzle";
import { sourceOf } from "../../src/puzzles/source";
import { Refusal } from "../../src/refusal";
import { runs } from "../support/runs";
import { readOnePasted } from "./read";

interface Sample {
  form: string;
  text: string;
  puzzles?: { kind: string; answer: number; expected: number | null }[];
  orRefused?: boolean;
}

const samples = ["pasted.json", "pasted-code.json"].flatMap(
  (file) => JSON.parse(readFileSync(join(__dirname, "../fixtures", file), "utf8")) as Sample[],
);

describe("the sample pastes", () => {
  // These need the code to be run. The place is that of the code that the reader cannot follow.
  const unreadable: Record<string, string> = {
    "floor division in an argument": '"//" at line 5',
    "a list changed through another name": '"moves" at line 3',
    "rows changed in a loop": '"board" at line 2',
    "an assignment in a branch that is not taken": '"moves" at line 5',
    "an element changed inside a print": '"moves" at line 3',
    "a value that goes on in the next line": '"1" at line 2',
    "Python's floor division, which is no comment": '"//" at line 2',
    "an assignment that the preprocessor leaves out": '"moves" at line 4',
    "an operator at the end of a line": '"\\|" at line 1',
  };
  const messages: Record<string, RegExp> = {
    "a bracket lost in copying": /"]" at line 1, column 21 is unmatched/,
    "a walk with a number missing": /lacks itemY\. A walk needs rectangles and four coordinates/,
    "a column off the board": /Move 3 names column 8.* 1 to 5/,
    "a row that lost its first quote": /Line 1 looks like a puzzle/,
    "two strings with no comma between, which Python joins": /"A" at line 2.*comma missing/,
    "no puzzle at all": /no puzzle\. A warehouse needs .* A claw puzzle needs .* A walk needs/,
  };
  it.each(samples.filter(({ form, orRefused }) => orRefused && form in unreadable))("refuses $form", (sample) => {
    expect(() => readOnePasted(sample.text)).toThrow(new RegExp(`${unreadable[sample.form]}.*as in solution\\(`));
  });

  it.each(samples.filter(({ form, puzzles }) => puzzles && !(form in unreadable) && !(form in messages)))(
    "reads $form",
    ({ text, puzzles }) => {
      const read = readPasted(text).map((pasted) => {
        const puzzle = pasted.create();
        return { kind: puzzle.kind, answer: answerOf(puzzle), expected: pasted.expected };
      });
      expect(read).toEqual(puzzles);
    },
  );

  it.each(samples.filter(({ form, puzzles }) => !puzzles || form in messages))("refuses $form", ({ form, text }) => {
    expect(() => readOnePasted(text)).toThrow(messages[form]);
  });
});

describe("a puzzle's source", () => {
  const gridOf = <Cell>(cell: fc.Arbitrary<Cell>): fc.Arbitrary<Cell[][]> =>
    fc
      .integer({ min: 1, max: 5 })
      .chain((width) =>
        fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
      );
  const warehouses = fc
    .tuple(gridOf(fc.constantFrom(..."AB.")), fc.array(fc.constantFrom("A", "B", "AA")))
    .map(([rows, requests]) => catalog.WAREHOUSE.create({ storage: rows.map((row) => row.join("")), requests }));
  const claws = fc
    .tuple(gridOf(fc.oneof(fc.nat(9), fc.nat())), fc.array(fc.nat(), { maxLength: 5 }))
    .map(([board, picks]) => catalog.CLAW.create({ board, moves: picks.map((pick) => (pick % board[0].length) + 1) }));

  const puzzles = fc.oneof(warehouses, claws, fc.constantFrom(...examples.values()));

  it("reads back between square brackets, unless that makes a grid of single letters", () => {
    fc.assert(
      fc.property(puzzles, (puzzle: Puzzle) => {
        const text = `[${sourceOf(puzzle)}]`;
        const lists = JSON.parse(text);
        const isGrid = lists.flat().every((item) => /^[A-Z.]$/.test(item)) && lists[0].length === lists[1].length;
        if (isGrid) expect(() => readOnePasted(text)).toThrow("gives each letter a string");
        else expect(readOnePasted(text).input).toEqual(puzzle.input);
      }),
      { numRuns: runs(500) },
    );
  });

  it("reads back as the same puzzle, alone, as a tuple or as JSON", () => {
    fc.assert(
      fc.property(puzzles, (puzzle: Puzzle) => {
        for (const text of [sourceOf(puzzle), `(${sourceOf(puzzle)})`, JSON.stringify(puzzle.input, null, 2)]) {
          expect(readOnePasted(text).input).toEqual(puzzle.input);
        }
      }),
      { numRuns: runs(500) },
    );
  });
});

describe("any text", () => {
  const expectPuzzlesOrRefusal = (text: string): void => {
    try {
      for (const pasted of readPasted(text)) answerOf(pasted.create());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };

  it("gives puzzles or a refusal when made of scraps of code", () => {
    const scraps = [
      ...`[](){},;:="'#.-\n\n  0123`,
      "[]",
      "[1]",
      "[[1]]",
      '["A"]',
      "//",
      "/*",
      "*/",
      "==",
      "AB",
      "1 2\n",
    ];
    const words = [
      "board",
      "moves",
      "itemX",
      "expected",
      "solution(",
      "assertEquals(",
      "def ",
      "listOf(",
      "for ",
      " in ",
      "=>",
      ".forEach(",
      "@",
      "*",
    ];
    const texts = fc.array(fc.constantFrom(...scraps, ...words), { maxLength: 20 }).map((parts) => parts.join(""));
    fc.assert(fc.property(fc.oneof(texts, fc.string({ unit: "binary" })), expectPuzzlesOrRefusal), {
      numRuns: runs(3000),
    });
  });

  it("gives puzzles or a refusal when it is plain rows", () => {
    const cell = fc.constantFrom("0", "1", "2", "4", "-1", "1.5", "A", "AB", "result");
    // Narrow lines are often of one width, and so make a grid.
    const lines = fc.oneof(fc.array(cell, { maxLength: 4 }), fc.array(cell, { maxLength: 1 }));
    const texts = fc.array(lines, { maxLength: 6 }).map((rows) => rows.map((row) => row.join(" ")).join("\n"));
    fc.assert(fc.property(texts, expectPuzzlesOrRefusal), { numRuns: runs(2000) });
  });

  it("gives puzzles or a refusal when it is a sample with a piece cut out", () => {
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.nat(200), fc.nat(9), ({ text }, start, length) =>
        expectPuzzlesOrRefusal(text.slice(0, start) + text.slice(start + length)),
      ),
      { numRuns: runs(1000) },
    );
  });
});

describe("several puzzles", () => {
  const text = "[[1]], [1], 0\n[[1]], [2], 2\n[[1],[1]], [1,1], 2";

  it("are still read when one of them is refused", () => {
    const [first, second, third] = readPasted(text);
    expect(() => second.create()).toThrow("column 2");
    expect([answerOf(first.create()), answerOf(third.create())]).toEqual([0, 2]);
  });

  it("are still read when the answer of one is unclear", () => {
    const [first, second] = readPasted("[[1]], [1], 0.5\n[[1]], [1], 0");
    expect(() => first.create()).toThrow('"0.5"');
    expect([first.expected, second.expected]).toEqual([null, 0]);
  });

  it("are not made by crossing live lines with commented-out ones", () => {
    const crossed = readPasted("board = [[1]]\n# moves = [1,1]\nmoves = [1]\n# board = [[2]]");
    for (const pasted of crossed) expect(() => pasted.create()).toThrow("may or may not belong");
  });

  it("are counted where only one is wanted", () => {
    expect(() => readOnePasted(text)).toThrow("holds 3 puzzles");
  });
});

describe("the limits", () => {
  const board = Array.from({ length: 200 }, () => new Array<number>(200).fill(100));
  const moves = new Array<number>(10_000).fill(200);

  it.each([
    ["JSON with a line for each number", JSON.stringify({ board, moves }, null, 4)],
    ["the same commented out", JSON.stringify({ board, moves }, null, 4).replace(/^/gm, "// ")],
    [
      "plain rows under a header",
      `board\tmoves\n${board.map((row) => row.join(" ")).join("\n")}\n\n${moves.join(" ")}`,
    ],
    ["plain rows", [200, ...board.map((row) => row.join(" ")), moves.length, ...moves].join("\n")],
  ])("let the largest puzzle through as %s", (_, text) => {
    expect(sourceOf(readOnePasted(text))).toBe(JSON.stringify([board, moves]).slice(1, -1).replace("]],", "]], "));
  });

  it("let the largest warehouse through as letters with spaces between them", () => {
    const text = `${"A ".repeat(200)}\n`.repeat(200) + "\nAA".repeat(10_000);
    expect(readOnePasted(text).input).toEqual({
      storage: new Array(200).fill("A".repeat(200)),
      requests: new Array(10_000).fill("AA"),
    });
  });

  const declared = "r = [[1,1,5,7]]\na = 1\nb = 1\nc = 4\nd = 7\n";
  const header = `|rectangle|cx|cy|itemX|itemY|result|${"time|".repeat(45)}\n`;
  it.each([
    ["calls that use the same names", "", `${declared}assert solution(r, a, b, c, d) == 9\n`],
    ["printed calls", "", `${declared}${"print(r, a, b, c, d)\n".repeat(10)}assert solution(r, a, b, c, d) == 9\n`],
    ["rows of a wide table", header, `|[[1,1,5,7]]|1|1|4|7|9|${"5|".repeat(45)}\n`],
    [
      "calls between long switches",
      "",
      `switch (a) { ${"case 1: ".repeat(101)}; }\nsolution([[1,1,5,7]],1,1,4,7) // 9\n`,
    ],
  ])("let 100 %s through", (_, top, each) => {
    const read = readPasted(top + each.repeat(100)).map((pasted) => [answerOf(pasted.create()), pasted.expected]);
    expect(read).toEqual(new Array(100).fill([9, 9]));
  });

  it("let 100 puzzles through", () => {
    expect(readPasted("[[1]], [1]\n".repeat(100))).toHaveLength(100);
  });

  it.each([
    ["puzzles", "[[1]], [1]\n".repeat(101)],
    ["brackets", "[".repeat(33)],
    ["lines", "a\n".repeat(20_000)],
    ["words", "a ".repeat(60_001)],
    ["numbers", "1 ".repeat(160_001)],
  ])("stop a text with too many %s", (what, text) => {
    expect(() => readPasted(text)).toThrow(
      expect.objectContaining({ code: "LIMIT_EXCEEDED", message: expect.stringContaining(`Too many ${what}`) }),
    );
  });
});
