import type { Descriptor } from "../puzzle";
import { list, object, text } from "../schema";
import { counted, formatCount } from "../words";
import { warehouseFields } from "./fields";
import { generateWarehouse } from "./generate";
import { warehousePlanner } from "./plan";
import type { WarehousePosition } from "./position";
import { HOW_TO_REQUEST, isRequest } from "./request";
import { Warehouse, type WarehouseInput } from "./warehouse";

const RULES = `A warehouse holds containers, each marked with a letter. In the drawing a dot is an empty cell that is joined to the outside, and # is an empty cell that is sealed off.
A move is a request for one letter. The forklift takes every container of that letter with a side that touches the outside, or an empty cell joined to the outside. That is judged when the request arrives, so a request never digs deeper by its own removals. The crane takes every container of that letter, wherever it is, and the holes that it leaves give no access until a path reaches them. A request that removes nothing is legal, and counts as a move.
The score is the number of containers left, and play is finished at 0. Aim to get there in the fewest requests. The crane needs only one for each letter, so the real challenge is to use the forklift alone.
Write one letter for the forklift, such as "A", or the same letter twice for the crane, such as "AA".`;

/** Programmers lesson 388353, 지게차와 크레인. A move is a request. */
export const warehouse: Descriptor<WarehouseInput, string> = {
  kind: "WAREHOUSE",
  rules: RULES,
  examples: [
    { storage: ["AZWQY", "CAABX", "BBDDA", "ACACA"], requests: ["A", "BB", "A"] },
    { storage: ["HAH", "HBH", "HHH", "HAH", "HBH"], requests: ["C", "B", "B", "B", "B", "H"] },
  ],

  inputSchema: object<WarehouseInput>({ storage: list(text), requests: list(text) }),
  signature: {
    parameters: [
      { name: "storage", shape: "strings" },
      { name: "requests", shape: "strings", aliases: ["request"], optional: true },
    ],
    needs: 'A warehouse needs rows of letters and a list of requests, as in ["AB","BA"], ["A","BB"].',
    // A row of one or two letters could as well be a request.
    resembles: (rows: WarehouseInput["storage"]) => rows.length >= 2 && rows.every((row) => row.length > 2),
  },
  create: (input) => new Warehouse(input),
  generate: generateWarehouse,
  describeSize({ storage, requests: { length } }, language) {
    const script = { en: counted(length, "request"), ko: `요청 ${formatCount(length)}개` };
    return `${storage.length} × ${storage[0].length}, ${script[language]}`;
  },

  mutation: "applyRequest",
  moveSchema: text,
  readMove: (written) => (isRequest(written) ? written : undefined),
  writeMove: (request) => request,
  notation: HOW_TO_REQUEST,
  legalMoves: (position: WarehousePosition) => position.options().map(({ request }) => request),

  planner: warehousePlanner,
  fields: warehouseFields,
};
