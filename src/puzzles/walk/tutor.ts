import type { Tutor } from "../tutor";
import { walkCases } from "./cases";
import { describeMove } from "./describe-move";
import { drawDiagram } from "./diagram";
import { shrinkWalk } from "./shrink";
import type { WalkPuzzle } from "./types";
import type { WalkInput } from "./walk";

export const tutor: Tutor<WalkInput, WalkPuzzle> = {
  cases: walkCases,
  shrink: shrinkWalk,
  describeMove,
  draw: drawDiagram,
};
