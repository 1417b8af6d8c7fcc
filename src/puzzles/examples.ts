import { quote, Refusal } from "../refusal";
import { catalog } from "./catalog";
import type { Puzzle } from "./puzzle";

export const examples: ReadonlyMap<string, Puzzle> = new Map(
  Object.values(catalog).flatMap((descriptor) =>
    descriptor.examples.map(
      (input, index) => [`${descriptor.kind.toLowerCase()}-${index + 1}`, descriptor.create(input)] as const,
    ),
  ),
);

export function findExample(id: string): Puzzle {
  const puzzle = examples.get(id.trim().toLowerCase());
  if (puzzle) return puzzle;
  throw new Refusal("NOT_FOUND", `There is no example ${quote(id)}. Choose from ${[...examples.keys()].join(", ")}.`);
}
