require("ts-node").register({ transpileOnly: true, compilerOptions: { rootDir: "." } });
const { equal } = require("node:assert/strict");
const { answerOf } = require("../../dist/puzzles/answer");
const { catalog } = require("../../dist/puzzles/catalog");
const { solveByFloodFill } = require("../peers/flood-fill.ts");
const { alternate, compare, times } = require("../support/measure.cjs");
const { clawBoard, columnFor, letter, stairs, storage } = require("../support/play.cjs");

const ROUND_MS = 300;

/** From the raw input to the answer, checks included. */
const solver = (kind) => (input) => answerOf(catalog[kind].create(input));

/** Gives a function that measures microseconds for one solve, over 20 different inputs. */
function timed(solve, make) {
  const inputs = times(20, make);
  return () => {
    const start = performance.now();
    let solved = 0;
    while (performance.now() - start < ROUND_MS) solve(inputs[solved++ % inputs.length]);
    return (1000 * (performance.now() - start)) / solved;
  };
}

const warehouse = (height, width, requests) => () => ({
  storage: storage(height, width),
  requests: times(requests, letter),
});
const claw = (height, width, moves) => () => ({ board: clawBoard(height, width), moves: times(moves, columnFor) });

/** Bars that all cross, half of them each way: 1,000 of them enclose about 250,000 holes. */
function lattice(count) {
  const end = 2 * count + 2;
  const rectangle = times(count, (index) => {
    const near = 4 * (index >> 1) + 2;
    return index % 2 ? [near, 0, near + 2, end] : [0, near, end, near + 2];
  });
  return { rectangle, characterX: 0, characterY: 2, itemX: end, itemY: end - 2 };
}

module.exports = async () => {
  const usual = warehouse(50, 50, 100);
  for (const input of times(20, usual)) equal(solver("WAREHOUSE")(input), solveByFloodFill(input));
  const { ours, flood } = await alternate({
    ours: timed(solver("WAREHOUSE"), usual),
    flood: timed(solveByFloodFill, usual),
  });
  compare("a flood fill for each of 100 requests on 50×50", flood, "our solver", ours, "µs", { atLeast: 10 });

  for (const [kind, what, small, large, reach] of [
    ["WAREHOUSE", "25,000 cells and 1,000 requests", usual, warehouse(125, 200, 1_000)],
    // Above, only the larger board is emptied. Here both are, so the containers taken are ten times as many too.
    ["WAREHOUSE", "25,000 cells and 4,000 requests", warehouse(50, 50, 400), warehouse(125, 200, 4_000)],
    ["CLAW", "9,000 cells and 10,000 moves", claw(30, 30, 1_000), claw(100, 90, 10_000)],
    ["WALK", "40 rectangles", () => stairs(4), () => stairs(40)],
    ["WALK", "1,000 rectangles", () => stairs(100), () => stairs(1_000), { atMost: 30 }],
    ["WALK", "1,000 crossing rectangles", () => lattice(100), () => lattice(1_000), { atMost: 30 }],
  ]) {
    const { tenth, whole } = await alternate({ tenth: timed(solver(kind), small), whole: timed(solver(kind), large) });
    compare(`${kind.toLowerCase()}, ${what}`, whole, "a tenth of that", tenth, "µs", reach);
  }
};
