import fc from "fast-check";
import { Random } from "../../src/puzzles/random";
import { planWarehouse } from "../../src/puzzles/warehouse/plan";
import { WarehousePosition } from "../../src/puzzles/warehouse/position";
import { warehouse } from "../../src/puzzles/warehouse/descriptor";
import { runs } from "../support/runs";
import { grids, randomGrid } from "./plan-grids";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function randomRows(seed: number, side: number, marks: string): string[] {
  return randomGrid(new Random(seed), side, [...marks]).map((row) => row.join(""));
}

function forkliftOptions(position: WarehousePosition): { request: string; removes: number }[] {
  return position.options().filter(({ request }) => request.length === 1);
}

function fewestRequests(position: WarehousePosition, known = new Map<string, number>()): number {
  if (position.finished) return 0;
  const fewest =
    known.get(position.draw()) ??
    Math.min(
      ...forkliftOptions(position).map(({ request }) => {
        const next = position.copy();
        next.play(request);
        return 1 + fewestRequests(next, known);
      }),
    );
  known.set(position.draw(), fewest);
  return fewest;
}

function greedyRequests(rows: readonly string[]): number {
  const position = WarehousePosition.start(rows, []);
  let requests = 0;
  for (; !position.finished; requests++) {
    position.play(forkliftOptions(position).reduce((a, b) => (b.removes > a.removes ? b : a)).request);
  }
  return requests;
}

/** Plans, and checks that every request is a forklift's that takes something, and that they empty the warehouse. */
function checkedPlan(rows: readonly string[]): { length: number; optimal: boolean } {
  const { moves: requests, optimal } = planWarehouse(rows);
  const position = WarehousePosition.start(rows, []);
  for (const request of requests) {
    expect(forkliftOptions(position).map((option) => option.request)).toContain(request);
    position.play(request);
  }
  expect(position.finished).toBe(true);
  return { length: requests.length, optimal };
}

describe("the warehouse planner", () => {
  it("equals brute force on small warehouses, holes and all, and says that it is optimal", () => {
    fc.assert(
      fc.property(grids(fc.constantFrom(..."ABCD."), 6), (grid) => {
        const rows = grid.map((row) => row.join(""));
        expect(checkedPlan(rows)).toEqual({ length: fewestRequests(WarehousePosition.start(rows, [])), optimal: true });
      }),
      { numRuns: runs(200) },
    );
  });

  it.each(warehouse.examples)("proves its plan for the official example $storage", ({ storage }) => {
    const length = fewestRequests(WarehousePosition.start(storage, []));
    expect(checkedPlan(storage)).toEqual({ length, optimal: true });
  });

  it("needs no request for an empty warehouse", () => {
    expect(planWarehouse(["..", ".."])).toEqual({ moves: [], optimal: true });
  });

  it("peels the largest warehouse of one letter a layer at a time", () => {
    expect(checkedPlan(randomRows(0, 50, "Z"))).toEqual({ length: 25, optimal: true });
  });

  it("gives the same plan every time for a large warehouse that is full of holes", () => {
    const rows = randomRows(0, 50, "ABCDEFGH...");
    expect(planWarehouse(rows)).toEqual(planWarehouse(rows));
  });

  it.each([1, 2])("takes 40% fewer requests than greedy play on large warehouse %i, and claims no proof", (seed) => {
    const rows = randomRows(seed, 50, ALPHABET);
    const { length, optimal } = checkedPlan(rows);
    expect(length).toBeLessThanOrEqual(0.6 * greedyRequests(rows));
    expect(optimal).toBe(false);
  });
});
