import { claw } from "./claw/descriptor";
import type { Descriptor } from "./puzzle";
import { walk } from "./walk/descriptor";
import { warehouse } from "./warehouse/descriptor";

const descriptors = {
  WAREHOUSE: warehouse,
  CLAW: claw,
  WALK: walk,
};

/** These names are stored in databases and documents. */
export type PuzzleKind = keyof typeof descriptors;

export const catalog: Readonly<Record<PuzzleKind, Descriptor>> = descriptors;

export const puzzleKinds = Object.keys(catalog) as PuzzleKind[];
