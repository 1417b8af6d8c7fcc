import { listOf } from "../lists";
import { PuzzleSize, type Random } from "../random";
import { corridor, HEADINGS, rotationsOf, storageOf } from "./boards";
import { LETTERS, WarehousePosition } from "./position";
import { Machine, machineFor } from "./request";
import type { WarehouseInput } from "./warehouse";

export const LONGEST_SIDE = 50;
export const MOST_REQUESTS = 100;
/** A solution's time is about the area times the requests, so the large boards get short scripts. */
const SIZES: Record<PuzzleSize, { longerSide: [number, number]; letters: number; requests: number }> = {
  SMALL: { longerSide: [3, 10], letters: 6, requests: 10 },
  MEDIUM: { longerSide: [8, 18], letters: 12, requests: 12 },
  LARGE: { longerSide: [19, LONGEST_SIDE], letters: 6, requests: 5 },
};

export function randomCase(random: Random, size: PuzzleSize): WarehouseInput {
  const { longerSide, letters, requests } = SIZES[size];
  const longer = random.between(...longerSide);
  const [height, width] = random.shuffled([longer, random.between(random.oneIn(3) ? 2 : Math.min(4, longer), longer)]);
  // Now and then a board that is not large gets many letters, and a script long enough to use them.
  const long = size !== PuzzleSize.LARGE && random.oneIn(30);
  const alphabet = random.shuffled(LETTERS).slice(0, random.between(2, long ? LETTERS.length : letters));
  const count = random.between(2, long ? MOST_REQUESTS : requests);

  const fitsMaze = Math.min(height, width) > 3;
  const { storage, requests: opening } =
    fitsMaze && random.oneIn(3)
      ? maze(random, height, width, alphabet)
      : {
          storage: random.pick([walledStorage, walledStorage, tunnelledStorage, blockStorage])(
            random,
            height,
            width,
            alphabet,
          ),
          requests: [],
        };
  return { storage, requests: writeRequests(random, storage, opening, count, random.between(2, long ? 12 : 4)) };
}

/**
 * A corridor that bends at random, and the requests that empty and open it. It is the only way to the containers along
 * it, so a search that loses its way anywhere misses some.
 */
function maze(random: Random, height: number, width: number, walls: readonly string[]): WarehouseInput {
  const [floor, ...others] = random.shuffled(LETTERS);
  const door = random.pick([floor, others[0]]);
  const dug = corridor(height, width, () => random.shuffled(HEADINGS), random.between(1, height - 2));
  const letterFor = (mark: string): string => ({ A: floor, E: door })[mark] ?? random.pick(walls);
  const storage = random.pick(rotationsOf(dug)).map((row) => row.replace(/./g, letterFor));
  return { storage, requests: random.shuffled([floor + floor, door]) };
}

/** Scatters letters at random. The wall lacks some of them, so that the crane leaves holes that are sealed. */
function walledStorage(random: Random, height: number, width: number, alphabet: readonly string[]): string[] {
  const wall = alphabet.slice(random.between(0, alphabet.length - 1));
  return storageOf(height, width, (row, column) => {
    const inWall = row === 0 || column === 0 || row === height - 1 || column === width - 1;
    return random.pick(inWall ? wall : alphabet);
  });
}

/** Draws winding runs of one letter, which become long holes that lead in every direction. */
function tunnelledStorage(random: Random, height: number, width: number, alphabet: readonly string[]): string[] {
  const cells = listOf(height, () => listOf(width, () => random.pick(alphabet)));
  for (let tunnels = random.between(0, 3); tunnels > 0; tunnels--) {
    const letter = random.pick(alphabet);
    let [row, column] = [random.between(1, height - 1), random.between(1, width - 1)];
    for (let steps = 2 * (height + width); steps > 0; steps--) {
      cells[row][column] = letter;
      const step = random.pick([-1, 1]);
      if (random.oneIn(2)) row = Math.max(1, Math.min(height - 2, row + step));
      else column = Math.max(1, Math.min(width - 2, column + step));
    }
  }
  return cells.map((row) => row.join(""));
}

/** Paints blocks of one letter over each other, which become rooms, whole rows and whole columns. */
function blockStorage(random: Random, height: number, width: number, alphabet: readonly string[]): string[] {
  const ground = random.pick(alphabet);
  const cells = listOf(height, () => listOf(width, () => ground));
  const span = (length: number): number[] => listOf(2, () => random.between(0, length - 1)).sort((a, b) => a - b);
  for (let blocks = random.between(2, height + width); blocks > 0; blocks--) {
    const [[top, bottom], [left, right], letter] = [span(height), span(width), random.pick(alphabet)];
    for (const row of cells.slice(top, bottom + 1)) row.fill(letter, left, right + 1);
  }
  return cells.map((row) => row.join(""));
}

/**
 * Goes on from the opening requests. Most take something, some are blind, and some repeat an earlier one. An empty
 * warehouse hides every earlier mistake, so the script stops short of one. It mostly ends with the forklift, whose
 * reach is what solutions get wrong.
 */
export function writeRequests(
  random: Random,
  storage: readonly string[],
  opening: readonly string[],
  count: number,
  craneOneIn: number,
): string[] {
  const position = WarehousePosition.start(storage, []);
  for (const request of opening) position.play(request);
  const letters = [...new Set(storage.join(""))];
  const requests = [...opening];
  while (requests.length < Math.max(count, opening.length + 1)) {
    const byCrane = random.oneIn(requests.length >= count - 1 ? 8 : requests.length === 0 ? 2 : craneOneIn);
    const machine = byCrane ? Machine.CRANE : Machine.FORKLIFT;
    const useful = position
      .options()
      .filter(({ request, removes }) => machineFor(request) === machine && removes < position.score);
    const blind = useful.length === 0 || random.oneIn(4);
    const fresh = blind ? random.pick(letters).repeat(byCrane ? 2 : 1) : random.pick(useful).request;
    const request = requests.length > 1 && random.oneIn(5) ? random.pick(requests) : fresh;
    position.play(request);
    if (position.finished && requests.length > 0) break;
    requests.push(request);
  }
  return requests;
}
