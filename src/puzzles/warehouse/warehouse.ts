import { checkLimit, limits } from "../../limits";
import { badInput, quote } from "../../refusal";
import { checkGrid, findCell } from "../grid";
import type { Puzzle } from "../puzzle";
import { type Warning, warningsFrom } from "../warnings";
import { WarehousePosition } from "./position";
import { readRequest } from "./request";
import type * as types from "./types";

export type WarehouseInput = Required<types.WarehouseInput>;

export class Warehouse implements Puzzle<WarehouseInput, string> {
  readonly kind = "WAREHOUSE";
  readonly input: WarehouseInput;
  readonly size: number;

  constructor({ storage, requests }: WarehouseInput) {
    checkLimit(requests.length, limits.scriptMoves, "requests", "SCRIPT_TOO_LONG");
    const rows = storage.map(readRow);
    this.size = rows.length * checkGrid("storage", rows) + requests.length;
    this.input = {
      storage: rows,
      requests: requests.map((request, index) => readRequest(request, index + 1)),
    };
  }

  warnings(): Warning[] {
    const { storage, requests } = this.input;
    const sides = [storage.length, storage[0].length];
    const empty = findCell(storage, (cell) => cell === ".");
    return warningsFrom({
      BOARD_SIZE:
        sides.some((side) => side < 2 || side > 50) &&
        `The storage is ${sides.join(" × ")}. The original problem has 2 to 50 rows and columns.`,
      SCRIPT_LENGTH:
        requests.length > 100 && `There are ${requests.length} requests. The original problem has at most 100.`,
      EMPTY_PLACES:
        empty && `Row ${empty.row}, column ${empty.column} is empty. The original problem starts with no empty cell.`,
    });
  }

  start(): WarehousePosition {
    return WarehousePosition.start(this.input.storage, this.input.requests);
  }

  checkMove(request: string): string {
    return readRequest(request);
  }
}

function readRow(text: string, index: number): string {
  const row = text.trim();
  // Checked before changing case, which would turn "ß" into two containers.
  const stray = /[^A-Za-z.]/u.exec(row);
  if (!stray) return row.toUpperCase();
  throw badInput(
    `Row ${index + 1}, column ${stray.index + 1} of storage is ${quote(stray[0])}. ` +
      'A cell holds a letter from A to Z, or "." when it is empty.',
    { reason: "BAD_CELL", row: index + 1, column: stray.index + 1 },
  );
}
