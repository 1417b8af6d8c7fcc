import type { FieldsOf } from "../fields";
import type { Plan } from "../puzzle";
import { machineFor } from "./request";
import type { WarehousePuzzle } from "./types";
import type { Warehouse } from "./warehouse";

export const warehouseFields = {
  puzzle: {
    storage: ({ input }) => input.storage,
    requests: ({ input }) => input.requests,
  },
  state: {
    rows: (position) => position.rows(),
    reachable: (position) => position.reachable(),
    sealed: (position) => position.sealed(),
    options: (position) => position.options(),
  },
  move: {
    request: (request) => request,
    machine: machineFor,
    removed: (request, before) => before.takenBy(request),
  },
  plan: ({ moves, optimal }: Plan<string>) => ({ requests: [...moves], optimal }),
} satisfies FieldsOf<WarehousePuzzle, Warehouse, string>;
