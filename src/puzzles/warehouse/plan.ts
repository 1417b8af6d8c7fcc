import { search } from "../search/search";
import { ForkliftSpace } from "./forklift-space";

export interface WarehousePlan {
  readonly requests: string[];
  /** True only when it is proved that no fewer requests will do. */
  readonly optimal: boolean;
}

/** The fewest forklift requests found to empty a warehouse of up to 50 × 50. In `rows`, "." is an empty place. */
export function planWarehouse(rows: readonly string[]): WarehousePlan {
  const letters = [...new Set(rows.join(""))].filter((mark) => mark !== ".").sort();
  const { moves, optimal } = search(new ForkliftSpace(rows, letters));
  return { requests: moves.map((letter) => letters[letter]), optimal };
}
