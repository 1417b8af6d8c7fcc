import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Plan } from "../puzzles/puzzle";

export interface Search {
  readonly kind: PuzzleKind;
  readonly task: unknown;
}

/** This is what a worker thread runs. */
export function search({ kind, task }: Search): Plan {
  return catalog[kind].planner!.search(task);
}
