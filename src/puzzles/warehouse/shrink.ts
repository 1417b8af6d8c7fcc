import { listOf, shorterLists } from "../lists";
import { LETTERS } from "./position";
import type { WarehouseInput } from "./warehouse";

const SHORTEST_SIDE = 2;
/** Containers that play no part in a fault all become this letter, so that the others stand out. */
const FILLER = "Z";
/** Nobody works a larger board by hand, and trying each of its cells would take long. */
const MOST_CELLS_TIDIED = 200;

export function* shrinkWarehouse(input: WarehouseInput): Generator<WarehouseInput> {
  const { storage, requests } = input;
  const width = storage[0].length;

  for (const fewer of shorterLists(requests, 1)) yield { storage, requests: fewer };
  for (const rows of shorterLists(storage, SHORTEST_SIDE)) yield { storage: rows, requests };
  const columns = listOf(width, (column) => column);
  for (const kept of shorterLists(columns, SHORTEST_SIDE)) {
    yield { storage: storage.map((row) => kept.map((column) => row[column]).join("")), requests };
  }

  const requested = [...new Set(requests.join(""))];
  const tidy = replaceLetters(input, (letter) => LETTERS[requested.indexOf(letter)] ?? FILLER);
  if (JSON.stringify(tidy) !== JSON.stringify(input)) yield tidy;
  if (storage.length * width > MOST_CELLS_TIDIED) return;

  for (const [index, later] of requested.entries()) {
    for (const earlier of requested.slice(0, index)) {
      const merged = replaceLetters(input, (letter) => (letter === later ? earlier : letter));
      // The one request may now do the work of both.
      const spared = requests.findIndex(([letter]) => letter === later);
      yield { ...merged, requests: merged.requests.toSpliced(spared, 1) };
    }
  }
  for (const [index, request] of requests.entries()) {
    if (request.length === 2) yield { storage, requests: requests.with(index, request[0]) };
  }
  if (requested.includes(FILLER)) return;
  for (const [index, row] of storage.entries()) {
    for (const column of columns.filter((column) => row[column] !== FILLER)) {
      yield { storage: storage.with(index, [...row].with(column, FILLER).join("")), requests };
    }
  }
}

function replaceLetters({ storage, requests }: WarehouseInput, replace: (letter: string) => string): WarehouseInput {
  const rewrite = (text: string): string => text.replace(/./g, replace);
  return { storage: storage.map(rewrite), requests: requests.map(rewrite) };
}
