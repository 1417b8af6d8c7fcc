import descriptors from "./kinds";
import type { Descriptor } from "./puzzle";

/** These names are stored in databases and documents. */
export type PuzzleKind = keyof typeof descriptors;

export const catalog: Readonly<Record<PuzzleKind, Descriptor>> = descriptors;

export const puzzleKinds = Object.keys(catalog) as PuzzleKind[];
