import type { WarehousePosition } from "./position";
import { Machine, machineFor } from "./request";

const MOST_PLACES_NAMED = 4;

export function describeRequest(position: WarehousePosition, request: string): string {
  const [letter] = request;
  const all = position.takenBy(letter + letter).length;
  if (all === 0) return `There is no ${letter}, so nothing happens.`;

  const taken = position.takenBy(request);
  if (taken.length === 0) return `The forklift cannot reach any ${letter}.`;
  const places =
    taken.length > MOST_PLACES_NAMED
      ? ""
      : ` (${taken.map(({ row, column }) => `row ${row} column ${column}`).join(", ")})`;
  const machine = machineFor(request) === Machine.CRANE ? "crane" : "forklift";
  const left = taken.length < all ? ` and cannot reach the other ${all - taken.length}` : "";
  return `The ${machine} takes ${taken.length} ${letter}${places}${left}.`;
}
