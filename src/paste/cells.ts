import { badInput, type Refusal } from "../refusal";
import type { Node } from "./nest";
import { formatPlace, type Place } from "./place";
import { isSymbol } from "./tokenise";

/** The cell of each node in a line that commas part. The last node's is the count of commas. */
export function cellsByCommas(line: readonly Node[]): Map<Node, number> {
  let commas = 0;
  return new Map(line.map((node) => [node, isSymbol(node, ",") ? ++commas : commas]));
}

/** Whether an empty cell stands before the node at `index`. After a list, a second tab may only line up a column. */
export function followsBlankCell(nodes: readonly Node[], index: number): boolean {
  const [before, node] = [nodes[index - 1], nodes[index]];
  if (node.breaks > 0) return false;
  if (isSymbol(before, ",")) return isSymbol(nodes[index - 2], ",");
  return before?.kind === "number" && node.cell - before.cell > 1;
}

export function blankCellBefore(place: Place): Refusal {
  return badInput(`A cell is blank before ${formatPlace(place)}. Fill it in, or delete the separator that makes it.`);
}
