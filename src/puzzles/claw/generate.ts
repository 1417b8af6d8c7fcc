import { listOf } from "../lists";
import type { GeneratorOptions, PuzzleSize, Random } from "../random";
import type { ClawInput } from "./claw";
import { boardOf } from "./columns";
import { ClawPosition } from "./position";

const SIZES: Record<PuzzleSize, { side: number; kinds: number; moves: number }> = {
  SMALL: { side: 5, kinds: 5, moves: 10 },
  MEDIUM: { side: 12, kinds: 20, moves: 80 },
  LARGE: { side: 30, kinds: 100, moves: 1_000 },
};

export function generateClaw(random: Random, { size, scripted }: GeneratorOptions): ClawInput {
  const { side, kinds, moves } = SIZES[size];
  const heights = listOf(side, () => random.between(Math.ceil(side / 2), side));
  const dolls = pairedDolls(
    random,
    heights.reduce((sum, height) => sum + height),
    kinds,
  );
  const board = boardOf(heights.map((height) => dolls.splice(0, height)));
  return { board, moves: scripted ? writeMoves(random, board, moves) : [] };
}

/** Every doll has a partner, but for the last of an odd count. */
function pairedDolls(random: Random, count: number, kinds: number): number[] {
  return random.shuffled(listOf(count, (index) => (Math.floor(index / 2) % kinds) + 1));
}

/** A player who takes the pops in sight but now and then picks blindly, even from an empty column. */
function writeMoves(random: Random, board: ClawInput["board"], count: number): number[] {
  const position = ClawPosition.start(board, []);
  const columns = board[0].map((_, index) => index + 1);
  return listOf(count, () => {
    const promising = random.oneIn(5) ? [] : promisingColumns(position, columns);
    const column = random.pick(promising.length > 0 ? promising : columns);
    position.play(column);
    return column;
  });
}

/** Those that pop now or, failing that, with the next pick. */
function promisingColumns(position: ClawPosition, columns: readonly number[]): number[] {
  const popping = columns.filter((column) => position.pick(column).popped);
  if (popping.length > 0) return popping;
  const tops = position.tops();
  return columns.filter((column) => tops[column - 1] !== null && tops.includes(tops[column - 1], column));
}
