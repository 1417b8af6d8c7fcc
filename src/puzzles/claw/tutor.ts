import type { Tutor } from "../tutor";
import { clawCases } from "./cases";
import { describeMove } from "./describe-move";
import { shrinkClaw } from "./shrink";
import type { ClawPuzzle } from "./types";
import type { ClawInput } from "./claw";

export const tutor: Tutor<ClawInput, ClawPuzzle> = { cases: clawCases, shrink: shrinkClaw, describeMove };
