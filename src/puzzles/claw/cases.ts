import { listOf } from "../lists";
import type { Cases } from "../tutor";
import type { PuzzleSize, Random } from "../random";
import type { ClawInput } from "./claw";
import { boardOf } from "./columns";

const MOST_MOVES = 1_000;
const LAST_KIND = 100;
const SIDES: Record<PuzzleSize, [number, number]> = { SMALL: [5, 7], MEDIUM: [8, 16], LARGE: [17, 30] };

export const clawCases: Cases<ClawInput> = {
  *edges(random) {
    for (const side of [5, 6, 30]) {
      const area = side * side;
      const uniformBoard = (height: number, doll: number): number[][] =>
        boardOf(listOf(side, () => listOf(height, () => doll)));
      const sweep = (count: number): number[] => listOf(count, (index) => (index % side) + 1);

      // Nothing to pick, and too few picks for a pop.
      for (const height of [0, side]) {
        for (const moves of [[1], [side]]) yield { board: uniformBoard(height, 1), moves };
      }
      // The first and the last column, picked to the bottom and past it.
      for (const column of [1, side]) {
        for (const height of [0, 1, 2, side]) {
          yield { board: uniformBoard(height, 1), moves: listOf(side + 2, () => column) };
        }
      }
      // The whole board vanishes, with the lowest and the highest kind.
      for (const doll of [1, LAST_KIND]) yield { board: uniformBoard(side, doll), moves: sweep(area) };
      // Three alike make one pop, an equal doll deeper down makes none, and 1, 11 and 100 share digits.
      const orders = [
        [1, 1, 1],
        [1, 2, 1],
        [1, 2, 1, 2],
        [1, 2, 2, 1],
        [1, 2, 2, 2, 1],
        [1, 1, 2, 1],
        [1, 11, 1, 10, 100],
      ];
      for (const dolls of orders) yield inputPicking(random, side, dolls);
      // The basket grows as deep as it can, and then either stays so or pops all the way down.
      const unpaired = listOf(area, (index) => (index % LAST_KIND) + 1);
      const half = unpaired.slice(0, area >> 1);
      yield inputPicking(random, side, unpaired);
      yield inputPicking(random, side, [...half, ...half.toReversed()]);
      // The longest script, whose last move alone makes a pop.
      yield { board: uniformBoard(1, 7), moves: [...listOf(MOST_MOVES - 1, () => 1), side] };
      yield { board: uniformBoard(side, 7), moves: sweep(MOST_MOVES) };
    }
  },

  random(random, size) {
    const side = random.between(...SIDES[size]);
    const highest = random.pick([5, 12, LAST_KIND]);
    const kinds = listOf(random.pick([2, 3, 5, side * 3]), () => random.between(1, highest));
    return random.oneIn(3)
      ? inputPicking(random, side, chainOfPops(random, side * side, kinds))
      : randomPicks(random, side, kinds);
  },
};

/** Picks at random, often from a few columns only, so that those run out. Some columns are empty or full. */
function randomPicks(random: Random, side: number, kinds: readonly number[]): ClawInput {
  const height = (): number => Math.min(side, Math.max(0, random.between(-1, side + 2)));
  const columns = listOf(side, () => listOf(height(), () => random.pick(kinds)));
  const picked = random.shuffled(listOf(side, (index) => index + 1)).slice(0, random.pick([2, 3, side, side]));
  const count = random.between(1, Math.min(MOST_MOVES, picked.length * (side + 2)));
  return { board: boardOf(columns), moves: listOf(count, () => random.pick(picked)) };
}

/** An order of dolls in which one pop tends to uncover the next. */
function chainOfPops(random: Random, most: number, kinds: readonly number[]): number[] {
  const basket: number[] = [];
  let popping = false;
  return listOf(random.between(2, most), () => {
    if (random.oneIn(4)) popping = !popping;
    const doll = (popping && basket.at(-1)) || random.pick(kinds);
    if (doll === basket.at(-1)) basket.pop();
    else basket.push(doll);
    return doll;
  });
}

/** A board and a script that put exactly these dolls in the basket, in this order. */
function inputPicking(random: Random, side: number, dolls: readonly number[]): ClawInput {
  const moves = random.shuffled(listOf(side * side, (index) => (index % side) + 1)).slice(0, dolls.length);
  const columns = listOf(side, (index) => dolls.filter((_, turn) => moves[turn] === index + 1));
  return { board: boardOf(columns), moves };
}
