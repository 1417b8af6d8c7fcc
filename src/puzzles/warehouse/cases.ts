import { listOf } from "../lists";
import type { Cases } from "../tutor";
import { corridor, rings, rotationsOf, spiral, storageOf, toAndFro, zigzag } from "./boards";
import { LETTERS } from "./position";
import { LONGEST_SIDE, MOST_REQUESTS, randomCase, writeRequests } from "./random-cases";
import type { WarehouseInput } from "./warehouse";
import { widestFrontier } from "./widest-frontier";

const COURSES = [toAndFro, spiral, zigzag];
/** How far the middle of the largest board is from its edge. */
const DEEPEST = LONGEST_SIDE / 2 - 1;

export const warehouseCases: Cases<WarehouseInput> = {
  *edges() {
    // One letter, peeled a layer at a time, asked for when it is gone, or never asked for.
    // prettier-ignore
    for (const [height, width] of [[2, 2], [2, 5], [5, 2], [3, 3], [5, 7], [7, 5]]) {
      yield* withScripts(storageOf(height, width, () => "A"), "A", "AA", "B", "BB", "A A", "A A A", "AA A AA");
    }
    // Solutions often mark an empty cell with a letter, such as X or O, or miss an end of the alphabet.
    for (const letter of LETTERS) {
      const other = letter === "A" ? "B" : "A";
      const storage = storageOf(3, 4, (_, column) => (column === 1 ? other : letter));
      yield* withScripts(storage, other, letter, `${other}${other} ${letter}${letter}`);
    }
    // A hole stays sealed, even with a corner gone, and is then opened from each side in turn.
    for (const doorway of rotationsOf(["DCCCC", "CBBBC", "EAABC", "CBBBC", "CCCCC"])) {
      yield* withScripts(doorway, "AA B", "AA D B", "AA E B", "E AA B", "AA B E B", "BB A", "BB D A", "BB E A");
      // A request that took nothing is made again, once the other machine has changed the board.
      yield* withScripts(doorway, "E B AA B", "A EE A", "AA AA E B", "B CC B");
    }
    // A hole winds to and fro, so that no fixed number of sweeps over the board follows it to the B at its end.
    for (const maze of rotationsOf(corridor(13, 9, toAndFro))) yield* withScripts(maze, "AA E B", "E AA B");
    // Rings within rings, where each hole opens only once the ring round it is gone.
    const onion = rings(9, (depth) => LETTERS[depth]);
    yield* withScripts(onion, "BB DD A C E", "DD BB A E C", "BB DD C E", "CC BB A D", "DD CC BB A E");
  },

  random: randomCase,

  *extremes() {
    // The height and the width, each beside a short side.
    for (const short of [3, 5, 12]) {
      for (const strip of rotationsOf(corridor(short, LONGEST_SIDE, zigzag))) yield* withScripts(strip, "AA E B C");
    }
    for (const strip of rotationsOf(storageOf(2, LONGEST_SIDE, (_, column) => LETTERS[column % LETTERS.length]))) {
      yield* withScripts(strip, "A XX Z");
    }

    // The requests, with the last still counting: repeats, cranes, a hole's age, and one more container for each.
    const wait = (request: string, others: number): string => repeated(request, MOST_REQUESTS - others);
    const tunnel = corridor(17, 17, spiral);
    yield* withScripts(["AB", "CD"], `${wait("A", 1)} B`, `${wait("AA", 1)} BB`);
    yield* withScripts(corridor(5, 5, spiral), `AA ${wait("B", 3)} E B`, `E ${wait("B", 3)} AA B`);
    yield* withScripts(tunnel, `E ${wait("A", 1)}`);
    // The different requests, which is all but the last crane, because that would leave nothing to count.
    const alphabet = storageOf(3, LETTERS.length + 2, (_, column) => LETTERS[column] ?? "Z");
    yield { storage: alphabet, requests: [...LETTERS].flatMap((letter) => [letter, letter + letter]).slice(0, -1) };

    // The answer, and the containers that the crane takes at once.
    yield* withScripts(solid(), "B", "AA");
    // The containers that the forklift takes at once, and the sides by which it reaches them.
    for (const period of [3, 2]) {
      const shelves = storageOf(LONGEST_SIDE, LONGEST_SIDE, (row) => (row % period === period - 1 ? "A" : "B"));
      yield* withScripts(shelves, "AA B");
    }
    // The letters, and the holes that lie one within another.
    const onion = rings(LONGEST_SIDE, (depth) => LETTERS[depth]);
    const everyOther = (from: number): string[] => listOf(DEEPEST / 2, (index) => LETTERS[from + 2 * index]);
    yield { storage: onion, requests: [...everyOther(1).map((letter) => letter + letter), ...everyOther(0), "Y"] };
    // A hole's area, and so a search's depth and its queue: sealed, opened all round, and opened by one door.
    const cored = rings(LONGEST_SIDE, (depth) => ({ 0: "B", [DEEPEST]: "C" })[depth] ?? "A");
    yield* withScripts(cored, "AA C", "AA B C", "AA BB C");
    for (const hall of rotationsOf(hallWith((row, column) => row + column === 2 * (LONGEST_SIDE - 2)))) {
      yield* withScripts(hall, "AA E B");
    }
    // The width of a search's frontier, and so the room that a circular queue needs.
    for (const turned of rotationsOf(widestFrontier)) yield* withScripts(turned, "AA E B");
    // The number of holes, and how many join at once: while they are sealed, and as they open.
    yield* withScripts(chequered(), "AA D B", "AA BB C", "AA BB D C", "AA D BB C");
    // A hole's length and its bends, and the sweeps that follow it.
    for (const course of COURSES) {
      const maze = corridor(LONGEST_SIDE, LONGEST_SIDE, course);
      for (const turned of rotationsOf(maze)) yield* withScripts(turned, "AA E B");
      yield* withScripts(maze, "AA B", "E AA B");
    }
  },

  *costly(random) {
    // A search from each container goes a long way, or is repeated for each layer that the forklift peels.
    for (const course of COURSES) yield* withScripts(corridor(LONGEST_SIDE, LONGEST_SIDE, course), "AA E C");
    yield* withScripts(solid(), repeated("A", DEEPEST));
    yield* withScripts(chequered(), `AA D ${repeated("B", DEEPEST / 2)}`);
    // The largest board has the most requests.
    const letters = storageOf(LONGEST_SIDE, LONGEST_SIDE, () => random.pick([...LETTERS]));
    yield { storage: letters, requests: writeRequests(random, letters, [], MOST_REQUESTS, 12) };
    // For every request, a search from each container goes over the whole of a sealed hole.
    const hall = hallWith((row, column) => row % 2 === 0 && column % 2 === 0);
    yield* withScripts(hall, `AA ${repeated("B", MOST_REQUESTS - 1)}`);
    // For every request, a search from the outside goes over almost the whole board.
    const island = rings(LONGEST_SIDE, (depth) => ({ [DEEPEST - 1]: "C", [DEEPEST]: "B" })[depth] ?? "A");
    yield* withScripts(island, `AA ${repeated("B", MOST_REQUESTS - 2)} C`);
    // For every request, sweeps over the board follow the longest hole anew.
    yield* withScripts(corridor(LONGEST_SIDE, LONGEST_SIDE, spiral), `AA E ${repeated("B", MOST_REQUESTS - 3)} C`);
  },
};

function withScripts(storage: readonly string[], ...scripts: string[]): WarehouseInput[] {
  return scripts.map((script) => ({ storage, requests: script.split(" ") }));
}

function repeated(request: string, count: number): string {
  return listOf(count, () => request).join(" ");
}

function solid(): string[] {
  return rings(LONGEST_SIDE, () => "A");
}

/** The largest floor of A and B in turn, within a wall of D and round a core of C. */
function chequered(): string[] {
  return rings(
    LONGEST_SIDE,
    (depth, row, column) => ({ 0: "D", [DEEPEST]: "C" })[depth] ?? ((row + column) % 2 ? "A" : "B"),
  );
}

/** The largest floor of A, with some B on it, within a wall of C that has a door E near one corner. */
function hallWith(hasB: (row: number, column: number) => boolean): string[] {
  return rings(LONGEST_SIDE, (depth, row, column) => {
    if (depth === 0) return row === 1 && column === 0 ? "E" : "C";
    return hasB(row, column) ? "B" : "A";
  });
}
