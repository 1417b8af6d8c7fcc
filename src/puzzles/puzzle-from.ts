import { catalog, type PuzzleKind, puzzleKinds } from "./catalog";
import { findExample } from "./examples";
import type { Puzzle } from "./puzzle";
import { type GeneratorOptions, PuzzleSize, Random } from "./random";

export interface RandomChoice extends GeneratorOptions {
  readonly kind: PuzzleKind;
  readonly seed?: number | null;
}

export const randomDefaults: GeneratorOptions = { size: PuzzleSize.SMALL, scripted: true };

/** Exactly one of these: an example's id, a puzzle to generate, or an input under its kind's name in lower case. */
export interface PuzzleChoice extends Partial<Record<Lowercase<PuzzleKind>, unknown>> {
  readonly example?: string;
  readonly random?: RandomChoice;
}

export function puzzleFrom(choice: PuzzleChoice): Puzzle {
  if (choice.example !== undefined) return findExample(choice.example);
  if (choice.random) return generate(choice.random);
  const kind = puzzleKinds.find((candidate) => choice[inputName(candidate)] !== undefined)!;
  return catalog[kind].create(choice[inputName(kind)]);
}

export function inputName(kind: PuzzleKind): Lowercase<PuzzleKind> {
  return kind.toLowerCase() as Lowercase<PuzzleKind>;
}

function generate({ kind, seed, size, scripted }: RandomChoice): Puzzle {
  const descriptor = catalog[kind];
  const random = new Random(seed ?? Math.floor(Math.random() * 2 ** 31));
  return descriptor.create(descriptor.generate(random, { size, scripted }));
}
