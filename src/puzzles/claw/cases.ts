import { listOf } from "../lists";
import type { Cases } from "../tutor";
import type { PuzzleSize, Random } from "../random";
import type { ClawInput } from "./claw";
import { boardOf } from "./columns";

const LONGEST_SIDE = 30;
const MOST_MOVES = 1_000;
const LAST_KIND = 100;
const SIDES: Record<PuzzleSize, [number, number]> = { SMALL: [5, 7], MEDIUM: [8, 16], LARGE: [17, LONGEST_SIDE] };

export const clawCases: Cases<ClawInput> = {
  *edges(random) {
    for (const side of [5, 6]) yield* limitsOf(random, side);
    // Three alike make one pop, an equal doll deeper down makes none, and 1, 11 and 100 share digits.
    // prettier-ignore
    const orders = [[1, 1, 1], [1, 2, 1], [1, 2, 1, 2], [1, 2, 2, 1], [1, 2, 2, 2, 1], [1, 1, 2, 1], [1, 11, 1, 10, 100]];
    for (const dolls of orders) yield inputPicking(random, 5, dolls);
    // Every kind pops with its like.
    const pairs = listOf(2 * LAST_KIND, (index) => (index >> 1) + 1);
    yield inputPicking(random, 15, pairs);
  },

  random(random, size) {
    const side = random.between(...SIDES[size]);
    const highest = random.pick([5, 12, LAST_KIND]);
    const kinds = listOf(random.pick([2, 3, 5, side * 3]), () => random.between(1, highest));
    return random.oneIn(3)
      ? inputPicking(random, side, chainOfPops(random, side * side, kinds))
      : randomPicks(random, side, kinds);
  },

  *extremes(random) {
    for (const side of [LONGEST_SIDE - 1, LONGEST_SIDE]) yield* limitsOf(random, side);
    // Every kind lands on every other, in case two are stored alike.
    for (const dolls of everyTwoKinds()) yield inputPicking(random, LONGEST_SIDE, dolls);
  },

  *costly(random) {
    // The basket is as deep as it can be for as many moves as there can be.
    const { board, moves } = inputPicking(random, LONGEST_SIDE, unpaired(LONGEST_SIDE ** 2));
    yield { board, moves: listOf(MOST_MOVES, (index) => moves[index % moves.length]) };
  },
};

/** Drives each quantity that a solution may store or count as far as a board of this side allows. */
function* limitsOf(random: Random, side: number): Generator<ClawInput> {
  const area = side * side;
  const uniformBoard = (height: number, doll: number): number[][] =>
    boardOf(listOf(side, () => listOf(height, () => doll)));
  const sweep = (count: number): number[] => listOf(count, (index) => (index % side) + 1);

  // The fewest dolls and moves: nothing to pick, and too few picks for a pop.
  for (const height of [0, side]) {
    for (const moves of [[1], [side]]) yield { board: uniformBoard(height, 1), moves };
  }
  // A column's height, in the first and the last column, picked to the bottom and past it.
  for (const column of [1, side]) {
    for (const height of [0, 1, 2, side]) {
      yield { board: uniformBoard(height, 1), moves: listOf(side + 2, () => column) };
    }
  }
  // The answer and the dolls of one kind: the whole board vanishes, with the lowest and the highest kind.
  for (const doll of [1, LAST_KIND]) yield { board: uniformBoard(side, doll), moves: sweep(area) };
  // The basket's depth: it stays full, pops only at its very top, or pops all the way down in one chain.
  for (const pops of [0, 1, area >> 2, area >> 1]) {
    const piled = unpaired(area - pops);
    yield inputPicking(random, side, [...piled, ...piled.toReversed().slice(0, pops)]);
  }
  // The dolls of one kind in the basket, and their sum: the two highest kinds take turns, and pop only at the end.
  const inTurn = listOf(area - 1, (index) => LAST_KIND - (index % 2));
  yield inputPicking(random, side, [...inTurn, inTurn.at(-1)!]);
  // The moves, the picks of one column and the empty picks in a row: the last move alone makes a pop.
  yield { board: uniformBoard(1, 7), moves: [...listOf(MOST_MOVES - 1, () => 1), side] };
  yield { board: uniformBoard(1, 7), moves: [...listOf(MOST_MOVES - 1, () => side), 1] };
  yield { board: uniformBoard(side, 7), moves: sweep(MOST_MOVES) };
  // The same, with a whole board still to pick after the empty picks.
  const idle = listOf(MOST_MOVES - area + side, () => 1);
  yield { board: uniformBoard(side, 7), moves: [...idle, ...sweep(area).filter((column) => column > 1)] };
}

/** Dolls of every kind in turn, of which none pops. */
function unpaired(count: number): number[] {
  return listOf(count, (index) => (index % LAST_KIND) + 1);
}

/** Orders of dolls, each within one board, in which any two different kinds are neighbours somewhere. */
function everyTwoKinds(): number[][] {
  // Stepping by a fixed amount round a ring of a prime size visits each number once.
  const ring = LAST_KIND + 1;
  const laps = listOf(LAST_KIND / 2, (lap) => listOf(LAST_KIND, (index) => ((index + 1) * (lap + 1)) % ring));
  const lapsOnBoard = 5;
  return listOf(laps.length / lapsOnBoard, (index) =>
    laps.slice(index * lapsOnBoard, (index + 1) * lapsOnBoard).flat(),
  );
}

/** Picks at random, often from a few columns only, so that those run out. Boards go from bare to full. */
function randomPicks(random: Random, side: number, kinds: readonly number[]): ClawInput {
  const [low, high] = random.pick([
    [-1, side + 2],
    [-1, side + 2],
    [0, 2],
    [1, side - 1],
    [side - 1, side + 2],
  ]);
  const height = (): number => Math.min(side, Math.max(0, random.between(low, high)));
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
