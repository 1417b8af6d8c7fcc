import type { Signature } from "../signature";
import type { WarehouseInput } from "./warehouse";

export const warehouseSignature: Signature<WarehouseInput["storage"]> = {
  parameters: [
    { name: "storage", shape: "strings" },
    { name: "requests", shape: "strings", aliases: ["request"], optional: true },
  ],
  needs: 'A warehouse needs rows of letters and a list of requests, as in ["AB","BA"], ["A","BB"].',
  // A row of one or two letters could as well be a request.
  resembles: (rows) => rows.length >= 2 && rows.every((row) => row.length > 2),
};
