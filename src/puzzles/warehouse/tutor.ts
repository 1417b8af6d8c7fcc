import type { Tutor } from "../tutor";
import { warehouseCases } from "./cases";
import { describeMove } from "./describe-move";
import { shrinkWarehouse } from "./shrink";
import type { WarehousePuzzle } from "./types";
import type { WarehouseInput } from "./warehouse";

export const tutor: Tutor<WarehouseInput, WarehousePuzzle> = {
  cases: warehouseCases,
  shrink: shrinkWarehouse,
  describeMove,
};
