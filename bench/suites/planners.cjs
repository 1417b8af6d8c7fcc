// Compares the planners with greedy play, and times them on awkward boards.
const { planClaw } = require("../../dist/puzzles/claw/plan");
const { ClawPosition } = require("../../dist/puzzles/claw/position");
const { Random } = require("../../dist/puzzles/random");
const { planWarehouse } = require("../../dist/puzzles/warehouse/plan");
const { WarehousePosition } = require("../../dist/puzzles/warehouse/position");
const { times } = require("../support/measure.cjs");

const BOARDS = 20;

const grid = (height, width, fill) => times(height, () => times(width, fill));

function warehouse(random, { side, letters, emptyPercent = 0 }) {
  const mark = () =>
    random.between(1, 100) <= emptyPercent ? "." : String.fromCharCode(64 + random.between(1, letters));
  return grid(side, side, mark).map((row) => row.join(""));
}

function claw(random, { side, width = side, kinds, basket = 0 }) {
  const doll = () => random.between(1, kinds);
  return { board: grid(side, width, doll), basket: times(basket, doll) };
}

/** Always asks for the letter with most containers in reach. */
function greedyRequests(rows) {
  const position = WarehousePosition.start(rows, []);
  let requests = 0;
  for (; !position.finished; requests++) {
    const forklift = position.options().filter(({ request }) => request.length === 1);
    position.play(forklift.reduce((a, b) => (b.removes > a.removes ? b : a)).request);
  }
  return requests;
}

/** Takes a match for the basket, else one of a pair among the tops, else any doll, at random. */
function greedyPops({ board }, random) {
  const position = ClawPosition.start(board, []);
  while (!position.finished) {
    const tops = position.tops();
    const columns = tops.flatMap((doll, index) => (doll === null ? [] : [index + 1]));
    const match = columns.find((column) => position.pick(column).popped);
    position.play(match ?? columns.find((column) => tops.includes(tops[column - 1], column)) ?? random.pick(columns));
  }
  return position.score;
}

const planners = {
  warehouse: { make: warehouse, plan: planWarehouse, result: (plan) => plan.moves.length, greedy: greedyRequests },
  claw: { make: claw, plan: planClaw, result: (plan) => plan.pops, greedy: greedyPops },
};

function measure(kind, shape, boards) {
  const { make, plan, result, greedy } = planners[kind];
  const runs = times(boards, (seed) => {
    const random = new Random(seed);
    const input = make(random, shape);
    const started = performance.now();
    const planned = plan(input);
    return { ms: performance.now() - started, planned, greedy: shape.basket ? NaN : greedy(input, random) };
  });
  const mean = (valueOf) => runs.reduce((sum, run) => sum + valueOf(run), 0) / boards;
  const [baseline, best] = [mean((run) => run.greedy), mean((run) => result(run.planned))];
  const comparison = shape.basket
    ? ""
    : `greedy ${baseline.toFixed(1)} (${(100 * (best / baseline - 1)).toFixed(1)}%), `;
  console.log(
    `${kind} ${JSON.stringify(shape)}: plan ${best.toFixed(1)}, ${comparison}` +
      `proved ${runs.filter((run) => run.planned.optimal).length}/${boards}, ` +
      `mean ${mean((run) => run.ms).toFixed(0)} ms, slowest ${Math.max(...runs.map((run) => run.ms)).toFixed(0)} ms`,
  );
}

const OTHER_SHAPES = {
  warehouse: [
    { side: 5, letters: 6 },
    { side: 8, letters: 8 },
    { side: 10, letters: 26 },
    { side: 20, letters: 12 },
    { side: 50, letters: 2 },
    { side: 50, letters: 5 },
    { side: 50, letters: 26, emptyPercent: 35 },
    { side: 50, letters: 26, emptyPercent: 60 },
  ],
  claw: [
    { side: 5, kinds: 5 },
    { side: 6, kinds: 12 },
    { side: 12, kinds: 40 },
    { side: 30, kinds: 2 },
    { side: 30, kinds: 900 },
    { side: 30, width: 3, kinds: 8 },
    { side: 3, width: 30, kinds: 60 },
    { side: 30, kinds: 10, basket: 800 },
  ],
};

module.exports = async () => {
  measure("warehouse", { side: 50, letters: 26 }, BOARDS);
  measure("claw", { side: 30, kinds: 100 }, BOARDS);
  for (const [kind, shapes] of Object.entries(OTHER_SHAPES)) for (const shape of shapes) measure(kind, shape, 3);
};
