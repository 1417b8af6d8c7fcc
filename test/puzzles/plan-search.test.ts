import fc from "fast-check";
import { PriorityQueue } from "../../src/puzzles/search/priority-queue";
import { search } from "../../src/puzzles/search/search";
import type { SearchState, Space } from "../../src/puzzles/search/space";

const SECRET = "1011";

/** Only one string of bits scores, the ratings point away from it, and all hashes collide. */
function lock(workPerMove: number): Space<SearchState & { bits: string }> {
  const stateOf = (bits: string) => ({ bits, score: Number(bits === SECRET), ceiling: 2, hash: 0, likeness: 0 });
  let work = 0;
  return {
    start: stateOf(""),
    get work() {
      return work;
    },
    rateMoves({ bits }, offer) {
      if (bits.length < SECRET.length) for (const bit of [0, 1]) offer(bit, -bit);
    },
    play({ bits }, bit) {
      work += workPerMove;
      return stateOf(bits + bit);
    },
    supersedes: (a, b) => a.bits === b.bits,
    horizon: () => SECRET.length,
  };
}

describe("the search", () => {
  it("finds and proves the best plan despite bad ratings and colliding hashes", () => {
    expect(search(lock(1))).toEqual({ moves: [1, 0, 1, 1], score: 1, optimal: true });
  });

  it("claims no proof when its budget leaves moves untried", () => {
    expect(search(lock(1e12))).toEqual({ moves: [], score: 0, optimal: false });
  });

  it("has a queue that gives back everything, best rated first", () => {
    fc.assert(
      fc.property(fc.array(fc.integer(), { maxLength: 100, size: "max" }), (ratings) => {
        const queue = new PriorityQueue();
        ratings.forEach((rating, item) => queue.add(item, rating));
        expect(ratings.map(() => ratings[queue.takeBest()])).toEqual(ratings.toSorted((a, b) => b - a));
      }),
    );
  });
});
