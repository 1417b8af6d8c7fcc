// Inputs drawn with no thought for how solutions go wrong, and with no code from `check`. Some break a constraint.
const { times } = require("./measure.cjs");

/** Mostly near `low`, and now and then all the way to `high`. */
const sized = (random, low, high) => random.between(low, random.oneIn(30) ? high : low + 8);

const blindCases = {
  CLAW(random) {
    const side = sized(random, 5, 30);
    const kinds = random.pick([2, 4, 100]);
    const heights = times(side, () => random.between(0, side));
    return {
      board: times(side, (row) => heights.map((height) => (side - row <= height ? random.between(1, kinds) : 0))),
      moves: times(random.between(1, Math.min(1_000, 2 * side * side)), () => random.between(1, side)),
    };
  },

  WAREHOUSE(random) {
    const kinds = random.pick([2, 3, 4, 6, 26]);
    const letter = () => String.fromCharCode(64 + random.between(1, kinds));
    const width = sized(random, 2, 50);
    return {
      storage: times(sized(random, 2, 50), () => times(width, letter).join("")),
      requests: times(sized(random, 1, 100), () => letter().repeat(random.oneIn(3) ? 2 : 1)),
    };
  },

  WALK(random) {
    const extent = random.pick([10, 16, 50]);
    const count = random.between(1, 4);
    const [xs, ys] = times(2, () => random.shuffled(times(extent, (index) => index + 1)));
    const rectangle = times(count, (index) => {
      const [x, y] = [xs, ys].map((lines) => lines.slice(2 * index, 2 * index + 2).sort((a, b) => a - b));
      return [x[0], y[0], x[1], y[1]];
    });
    const [[characterX, characterY], [itemX, itemY]] = times(2, () => {
      const [left, bottom, right, top] = random.pick(rectangle);
      return random.oneIn(2)
        ? [random.pick([left, right]), random.between(bottom, top)]
        : [random.between(left, right), random.pick([bottom, top])];
    });
    return { rectangle, characterX, characterY, itemX, itemY };
  },
};

module.exports = { blindCases };
