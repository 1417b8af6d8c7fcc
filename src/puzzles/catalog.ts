import { clawRules } from "./claw/rules";
import type { PuzzleKind, Rules } from "./puzzle";
import { walkRules } from "./walk/rules";
import { warehouseRules } from "./warehouse/rules";

export const catalog: Readonly<Record<PuzzleKind, Rules>> = {
  WAREHOUSE: warehouseRules,
  CLAW: clawRules,
  WALK: walkRules,
};
