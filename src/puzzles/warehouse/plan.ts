import { checkLimit } from "../../limits";
import type { Plan, Planner } from "../puzzle";
import { search } from "../search/search";
import { ForkliftSpace } from "./forklift-space";
import type { WarehousePosition } from "./position";

/** The original problem's largest warehouse. Like every limit, it may be raised and never lowered. */
const LONGEST_SIDE = 50;

export const warehousePlanner: Planner<string, readonly string[]> = {
  taskFor(position: WarehousePosition) {
    const rows = position.rows();
    checkLimit(Math.max(rows.length, rows[0].length), LONGEST_SIDE, "rows or columns to plan for", "TOO_LARGE_TO_PLAN");
    return rows;
  },
  search: planWarehouse,
};

/** The fewest forklift requests found to empty a warehouse. In `rows`, "." is an empty cell. */
export function planWarehouse(rows: readonly string[]): Plan<string> {
  const letters = [...new Set(rows.join(""))].filter((mark) => mark !== ".").sort();
  const { moves, optimal } = search(new ForkliftSpace(rows, letters));
  return { moves: moves.map((letter) => letters[letter]), optimal };
}
