import { z } from "zod";
import { PuzzleKind, type Rules } from "../puzzle";
import { generateWarehouse } from "./generate";
import { warehouseRecogniser } from "./recognise";
import { Warehouse, type WarehouseInput } from "./warehouse";

/** Programmers lesson 388353, 지게차와 크레인. A move is a request. */
export const warehouseRules: Rules<WarehouseInput, string> = {
  kind: PuzzleKind.WAREHOUSE,
  moveName: "applyRequest",
  inputSchema: z.strictObject({ storage: z.array(z.string()), requests: z.array(z.string()) }),
  moveSchema: z.string(),
  examples: [
    { storage: ["AZWQY", "CAABX", "BBDDA", "ACACA"], requests: ["A", "BB", "A"] },
    { storage: ["HAH", "HBH", "HHH", "HAH", "HBH"], requests: ["C", "B", "B", "B", "B", "H"] },
  ],
  recogniser: warehouseRecogniser,
  create: (input) => new Warehouse(input),
  generate: generateWarehouse,
};
