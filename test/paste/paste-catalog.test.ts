import { readOnePasted } from "./read";

// A further puzzle with the claw's shapes, and one of its names.
jest.mock("../../src/puzzles/catalog", () => {
  const actual = jest.requireActual<typeof import("../../src/puzzles/catalog")>("../../src/puzzles/catalog");
  const parameters = [
    { name: "board", shape: "rows of numbers" },
    { name: "shots", shape: "numbers" },
  ];
  const DARTS = {
    kind: "DARTS",
    signature: { parameters, needs: "Darts need a board and shots.", resembles: (): boolean => false },
    create: (input: unknown): unknown => ({ kind: "DARTS", input }),
  };
  return { ...actual, catalog: { ...actual.catalog, DARTS } };
});

describe("puzzles that share names and shapes", () => {
  it("are told apart by their other names", () => {
    expect(readOnePasted("board = [[1]]\nmoves = [1]").kind).toBe("CLAW");
    expect(readOnePasted("board = [[1]]\nshots = [1]").kind).toBe("DARTS");
  });

  it("are refused when nothing tells them apart", () => {
    expect(() => readOnePasted("[[1]], [1]")).toThrow("could be of several kinds");
  });
});
