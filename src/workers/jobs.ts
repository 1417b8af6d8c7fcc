// This is what a worker thread runs. All that goes in or comes out is plain data.
import { checkJsonSize } from "../limits";
import { findPuzzles } from "../paste/read-pasted";
import { catalog, type PuzzleKind } from "../puzzles/catalog";
import type { Plan } from "../puzzles/puzzle";
import { type PlainRefusal, toPlainRefusal } from "../refusal";

interface JsonPart {
  readonly text: string;
  readonly keys: readonly string[];
  readonly within?: string;
}

const jobs = { search, findPuzzles, pickFromJson };

export type Job = keyof typeof jobs;
export type InputOf<Name extends Job> = Parameters<(typeof jobs)[Name]>[0];
export type ResultOf<Name extends Job> = ReturnType<(typeof jobs)[Name]>;
export type Outcome<Name extends Job> = { result: ResultOf<Name> } | { refusal: PlainRefusal };

export function runJob({ job, input }: { job: Job; input: never }): Outcome<Job> {
  try {
    return { result: jobs[job](input) };
  } catch (error) {
    return { refusal: toPlainRefusal(error) };
  }
}

function search({ kind, task }: { kind: PuzzleKind; task: unknown }): Plan {
  return catalog[kind].planner!.search(task);
}

/** Gives the JSON again with only those members in it, and refuses one that is itself too large. */
function pickFromJson({ text, within, keys }: JsonPart): string {
  const json = JSON.parse(text) as Record<string, unknown>;
  const source = (within ? json[within] : json) as Record<string, unknown> | undefined;
  const part = Object.fromEntries(keys.map((key) => [key, source?.[key]]));
  for (const key of keys) checkJsonSize(part[key], `the ${key}`);
  return JSON.stringify(part);
}
