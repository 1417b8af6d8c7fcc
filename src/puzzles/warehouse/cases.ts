import { listOf } from "../lists";
import type { Cases } from "../tutor";
import type { PuzzleSize, Random } from "../random";
import { LETTERS, WarehousePosition } from "./position";
import { Machine, machineFor } from "./request";
import type { WarehouseInput } from "./warehouse";

const LONGEST_SIDE = 50;
const MOST_REQUESTS = 100;
const SIZES: Record<PuzzleSize, { sides: [number, number]; letters: number; requests: number }> = {
  SMALL: { sides: [4, 10], letters: 6, requests: 10 },
  MEDIUM: { sides: [8, 16], letters: 10, requests: 20 },
  LARGE: { sides: [25, LONGEST_SIDE], letters: 26, requests: 40 },
};

export const warehouseCases: Cases<WarehouseInput> = {
  *edges(random) {
    // One letter, peeled a layer at a time, asked for when it is gone, or never asked for.
    // prettier-ignore
    for (const [height, width] of [[2, 2], [2, 5], [5, 2], [3, 3], [5, 7], [7, 5]]) {
      const storage = storageOf(height, width, () => "A");
      for (const script of ["A", "AA", "B", "BB", "A A", "A A A", "AA A AA"]) yield withScript(storage, script);
    }
    // Solutions often mark an empty place with a letter, such as X or O, or miss an end of the alphabet.
    for (const letter of LETTERS) {
      const other = letter === "A" ? "B" : "A";
      const storage = storageOf(3, 4, (_, column) => (column === 1 ? other : letter));
      for (const script of [other, letter, `${other}${other} ${letter}${letter}`]) yield withScript(storage, script);
    }
    // A hole stays sealed, even with a corner gone, and is then opened from each side in turn.
    for (const doorway of rotationsOf(["DCCCC", "CBBBC", "EAABC", "CBBBC", "CCCCC"])) {
      for (const script of ["AA B", "AA D B", "AA E B", "E AA B", "AA B E B", "BB A", "BB D A", "BB E A"]) {
        yield withScript(doorway, script);
      }
    }
    // A hole winds to and fro, so that no fixed number of sweeps over the board follows it to the B at its end.
    for (const maze of rotationsOf(windingCorridor(13))) {
      yield* [withScript(maze, "AA E B"), withScript(maze, "E AA B")];
    }
    // Rings within rings, where each hole opens only once the ring round it is gone.
    const onion = rings(9, (depth) => LETTERS[depth]);
    for (const script of ["BB DD A C E", "DD BB A E C", "BB DD C E", "CC BB A D", "DD CC BB A E"]) {
      yield withScript(onion, script);
    }

    const letters = [...LETTERS];
    const randomInput = (height: number, width: number, kinds: number, count: number): WarehouseInput => {
      const storage = storageOf(height, width, () => random.pick(letters.slice(0, kinds)));
      return { storage, requests: writeRequests(random, storage, count, 12) };
    };
    for (const short of [2, 3, 5]) {
      yield* [randomInput(short, LONGEST_SIDE, 4, 4), randomInput(LONGEST_SIDE, short, 4, 4)];
    }
    // The longest script, in which the last request still counts.
    yield { storage: ["AB", "CD"], requests: [...listOf(MOST_REQUESTS - 1, () => "A"), "B"] };
    // One huge hole, which is too deep for a recursive search: sealed, opened, and opened to the middle.
    const shell = rings(LONGEST_SIDE, (depth) => (depth === 0 ? "B" : "A"));
    const cored = rings(LONGEST_SIDE, (depth) => ({ 0: "B", 24: "C" })[depth] ?? "A");
    yield* [withScript(shell, "C"), withScript(shell, "AA B"), withScript(cored, "AA C"), withScript(cored, "AA B C")];
    yield randomInput(LONGEST_SIDE, LONGEST_SIDE, letters.length, MOST_REQUESTS);
  },

  random(random, size) {
    const { sides, letters, requests } = SIZES[size];
    const side = (): number => (random.oneIn(12) ? random.between(2, 3) : random.between(...sides));
    const alphabet = random.shuffled(LETTERS).slice(0, random.between(2, letters));
    const storage = (random.oneIn(2) ? walledStorage : tunnelledStorage)(random, side(), side(), alphabet);
    return { storage, requests: writeRequests(random, storage, random.between(2, requests), random.between(2, 4)) };
  },
};

/** Places letters at random. The wall lacks some of them, so that the crane leaves holes that are sealed. */
function walledStorage(random: Random, height: number, width: number, alphabet: readonly string[]): string[] {
  const wall = alphabet.slice(random.between(0, alphabet.length - 1));
  return storageOf(height, width, (row, column) => {
    const inWall = row === 0 || column === 0 || row === height - 1 || column === width - 1;
    return random.pick(inWall ? wall : alphabet);
  });
}

/** Draws winding runs of one letter, which become long holes that lead in every direction. */
function tunnelledStorage(random: Random, height: number, width: number, alphabet: readonly string[]): string[] {
  const places = listOf(height, () => listOf(width, () => random.pick(alphabet)));
  for (let tunnels = random.between(0, 3); tunnels > 0; tunnels--) {
    const letter = random.pick(alphabet);
    let [row, column] = [random.between(1, height - 1), random.between(1, width - 1)];
    for (let steps = 2 * (height + width); steps > 0; steps--) {
      places[row][column] = letter;
      const step = random.pick([-1, 1]);
      if (random.oneIn(2)) row = Math.max(1, Math.min(height - 2, row + step));
      else column = Math.max(1, Math.min(width - 2, column + step));
    }
  }
  return places.map((row) => row.join(""));
}

/**
 * Most of the requests take something. An empty warehouse hides every earlier mistake, so the script stops short of
 * one. It ends with the forklift, whose reach is what solutions get wrong.
 */
function writeRequests(random: Random, storage: readonly string[], count: number, craneOneIn: number): string[] {
  const position = WarehousePosition.start(storage, []);
  const letters = [...new Set(storage.join(""))];
  const requests: string[] = [];
  while (requests.length < count) {
    const byCrane = requests.length < count - 1 && random.oneIn(requests.length === 0 ? 2 : craneOneIn);
    const machine = byCrane ? Machine.CRANE : Machine.FORKLIFT;
    const useful = position
      .options()
      .filter(({ request, removes }) => machineFor(request) === machine && removes < position.score);
    const blind = useful.length === 0 || random.oneIn(5);
    const request = blind ? random.pick(letters).repeat(byCrane ? 2 : 1) : random.pick(useful).request;
    position.play(request);
    if (position.finished && requests.length > 0) break;
    requests.push(request);
  }
  return requests;
}

function withScript(storage: readonly string[], script: string): WarehouseInput {
  return { storage, requests: script.split(" ") };
}

function storageOf(height: number, width: number, letterAt: (row: number, column: number) => string): string[] {
  return listOf(height, (row) => listOf(width, (column) => letterAt(row, column)).join(""));
}

/** A square whose letters depend on how far they are from its edge. */
function rings(side: number, letterAt: (depth: number) => string): string[] {
  return storageOf(side, side, (row, column) => letterAt(Math.min(row, column, side - 1 - row, side - 1 - column)));
}

/** A square of C with a corridor of A along every other row, from a door E in the wall to a B. */
function windingCorridor(side: number): string[] {
  const last = side - 2;
  const bendIn = (row: number): number => (row % 4 === 2 ? last : 1);
  return storageOf(side, side, (row, column) => {
    if (row === 1 && column === 0) return "E";
    if (row === last && column === bendIn(row + 1)) return "B";
    const inside = Math.min(row, column) >= 1 && Math.max(row, column) <= last;
    return inside && (row % 2 === 1 || column === bendIn(row)) ? "A" : "C";
  });
}

/** A square, facing each of the four ways. */
function rotationsOf(square: readonly string[]): (readonly string[])[] {
  const side = square.length;
  const rotations = [square];
  while (rotations.length < 4)
    rotations.push(storageOf(side, side, (row, column) => rotations.at(-1)![side - 1 - column][row]));
  return rotations;
}
