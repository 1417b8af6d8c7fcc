import { listOf } from "../lists";
import type { GeneratorOptions, PuzzleSize, Random } from "../random";
import { LETTERS, WarehousePosition } from "./position";
import { Machine, machineFor } from "./request";
import type { WarehouseInput } from "./warehouse";

const SIZES: Record<PuzzleSize, { height: number; width: number; letters: number; requests: number }> = {
  SMALL: { height: 6, width: 6, letters: 7, requests: 6 },
  MEDIUM: { height: 12, width: 16, letters: 12, requests: 15 },
  LARGE: { height: 50, width: 50, letters: 26, requests: 100 },
};

export function generateWarehouse(random: Random, { size, scripted }: GeneratorOptions): WarehouseInput {
  const { height, width, letters, requests } = SIZES[size];
  // The letters are dealt like cards, so that no letter is missing and none takes over a small warehouse.
  const containers = random.shuffled(listOf(height * width, (index) => LETTERS[index % letters]));
  const storage = listOf(height, (row) => containers.slice(row * width, (row + 1) * width).join(""));
  return { storage, requests: scripted ? writeRequests(random, storage, requests) : [] };
}

/** The crane comes first, to leave sealed holes for the forklift to break into, and seldom, to leave it work. */
function writeRequests(random: Random, storage: readonly string[], count: number): string[] {
  const position = WarehousePosition.start(storage, []);
  const craneEvery = Math.max(8, count / 4);
  const requests: string[] = [];
  while (requests.length < count) {
    const machine = requests.length % craneEvery === 0 ? Machine.CRANE : Machine.FORKLIFT;
    const useful = position.options().filter(({ request }) => machineFor(request) === machine);
    // Should luck empty the warehouse early, any request will do.
    const request = useful.length > 0 ? random.pick(useful).request : "A";
    position.play(request);
    requests.push(request);
  }
  return requests;
}
