import type { Tutor } from "../tutor";
import { clawCases } from "./cases";
import { describeMove } from "./describe-move";
import { shrinkClaw } from "./shrink";
import type { ClawPuzzle } from "./types";
import type { ClawInput } from "./claw";

export const tutor: Tutor<ClawInput, ClawPuzzle> = {
  cases: clawCases,
  shrink: shrinkClaw,
  describeMove,
  // The API has only the English drawing, whose last line is the basket.
  draw: (_, { text, basket }, language) =>
    language === "ko" ? text.replace(/.*$/, `바구니: ${basket.join(" ") || "비어 있음"}`) : text,
};
